"""A topic: something within a skill, on which fresh questions can be made."""

from collections.abc import Callable
from typing import NamedTuple

from rules.referee.settlement import Settlement
from trainer.dealing.cases import Case
from trainer.dealing.dealer import Dealer
from trainer.questions.base import Question
from trainer.topic_name import TopicId, TopicName


class Topic(NamedTuple):
    """`ask` makes a fresh question, or None if the case would not come this time."""

    skill: str
    name: TopicName
    ask: Callable[[Dealer], Question | None]

    @property
    def id(self) -> TopicId:
        return TopicId(self.skill, self.name.key.stable)


def dealt_topic(
    skill: str, case: Case, make: Callable[[Settlement, Dealer], Question | None]
) -> Topic:
    def ask(dealer: Dealer) -> Question | None:
        dealt = dealer.deal(case)
        return None if dealt is None else make(dealt, dealer)

    return Topic(skill, case.topic, ask)
