"""Puts questions in order. The order depends only on the random generator and on what is given."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from random import Random

from rules.basics.errors import InputError
from rules.basics.words import listing, one_of
from rules.model.game import Game
from trainer.dealing.cases import money_cases
from trainer.dealing.changes import changed_cases, changed_skills
from trainer.dealing.dealer import Dealer
from trainer.questions.base import Question
from trainer.questions.skills import MIX, topics
from trainer.questions.topics import Topic
from trainer.topic_name import TopicId

_REVIEW_EVERY = 3
_CHANGED_SKILLS = ("odds", "bet", "payout")


def skill_named(name: str) -> str:
    return one_of(name, MIX, "a kind of question")


def syllabus(
    game: Game, skills: Sequence[str] = (), changed_from: Game | None = None
) -> list[Topic]:
    """The topics of some skills or of all, or only those that a change of rules touches."""
    skills = [skill_named(skill) for skill in skills]
    if changed_from:
        usual = {*_CHANGED_SKILLS, *changed_skills(game, changed_from)}
        asked = {*usual, "table", "error", "chips", "winners"}.intersection(skills or usual)
        return [n for n in topics(game, changed_cases(game, changed_from)) if n.skill in asked]
    found = topics(game, money_cases(game))
    if missing := [skill for skill in skills if not any(each.skill == skill for each in found)]:
        raise InputError(f"{game.name} has no {listing(missing, 'or')} questions.")
    return [each for each in found if each.skill in (skills or MIX)]


class Planner:
    """Goes through a skill's topics before it repeats one, and slips in those under review."""

    def __init__(
        self,
        game: Game,
        topics: Iterable[Topic],
        level: int,
        rng: Random,
    ) -> None:
        self._dealer = Dealer(game, level, rng)
        self._rng = rng
        self._topics = {topic.id: topic for topic in topics}
        self._bags: dict[str, list[TopicId]] = {}
        self._reviews: deque[TopicId] = deque()
        self._asked: set[TopicId] = set()

    def review(self, keys: Iterable[TopicId]) -> None:
        self._reviews += (key for key in keys if key in self._topics and key not in self._reviews)

    def questions(self) -> Iterator[Question]:
        """Endless, unless no topic can be dealt at all."""
        given, turns = 0, list[str]()
        while self._topics:
            if self._reviews and given % _REVIEW_EVERY == 0:
                question = self._ask(self._reviews.popleft())
            else:
                turns = turns or self._round_of_turns()
                question = self._of_skill(turns.pop())
            if question:
                given += 1
                yield question

    def _of_skill(self, skill: str) -> Question | None:
        while keys := [key for key in self._topics if key.skill == skill]:
            if not self._bags.get(skill):
                self._bags[skill] = self._rng.sample(keys, len(keys))
            if question := self._ask(self._bags[skill].pop()):
                return question
        return None

    def _ask(self, key: TopicId) -> Question | None:
        """A topic that has never come is dropped at its first failure."""
        question = self._topics[key].ask(self._dealer) if key in self._topics else None
        if question:
            self._asked.add(key)
        elif key not in self._asked:
            self._topics.pop(key, None)
        return question

    def _round_of_turns(self) -> list[str]:
        """Each skill's share of turns, spread evenly so that a short drill has the same mix."""
        spread = [
            ((turn + self._rng.random()) / share, skill)
            for skill, share in MIX.items()
            for turn in range(share)
        ]
        return [skill for _, skill in sorted(spread)]
