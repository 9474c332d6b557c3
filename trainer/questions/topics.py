"""A topic: something within a skill, on which fresh questions can be made."""

from collections.abc import Callable
from typing import NamedTuple

from rules.referee.settlement import Settlement
from trainer.dealing.case import Case
from trainer.dealing.dealer import Dealer
from trainer.questions.base import Question
from trainer.titles.topic_name import TopicId, TopicName


class Topic(NamedTuple):
    """One thing to learn. It is the unit that is scheduled, missed and reviewed."""

    skill: str
    name: TopicName
    # Makes a fresh question, or None if no round for one would come this time.
    ask: Callable[[Dealer], Question | None]

    @property
    def id(self) -> TopicId:
        return TopicId(self.skill, self.name.key.stable)


def dealt_topic(
    skill: str, case: Case, make: Callable[[Settlement, Dealer], Question | None]
) -> Topic:
    """A topic whose questions `make` makes from a round that is dealt to fit a case."""

    def ask(dealer: Dealer) -> Question | None:
        dealt = dealer.deal(case)
        if dealt is None:
            return None
        return make(dealt, dealer)

    return Topic(skill, case.topic, ask)
