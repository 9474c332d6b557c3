"""Chooses topics, and puts questions on them in order.

The order depends only on the random generator and on what is given, so a seed repeats it.
"""

import secrets
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from random import Random

from rules.basics.errors import InputError
from rules.basics.words import listing, one_of
from rules.model.game import Game
from trainer.dealing.cases import money_cases
from trainer.dealing.changes import changed_bets, changed_cases, changed_skills
from trainer.dealing.dealer import Dealer
from trainer.dealing.runs.single_rounds import game_of_rounds
from trainer.dealing.stakes import LEVELS
from trainer.questions.base import Question
from trainer.questions.skills import (
    BET_BY_BET_SKILLS,
    LATER_SKILLS,
    MIX,
    NET_SKILLS,
    topics,
)
from trainer.questions.topics import Topic
from trainer.titles.topic_name import TopicId

# Seeds that Pitbook draws are short enough to read off a page and type.
_SEEDS = 10**6
# A topic under review may take every third question.
_REVIEW_EVERY = 3
# After a change of pays, these skills are always asked, and these only if they are named.
_ASKED_AFTER_A_CHANGE = ("odds", "bet", "settle", "payout")
_OFFERED_AFTER_A_CHANGE = ("settle-table", "table", "error", "chips", "winners")


def seed_or_random(seed: int | None) -> int:
    """The seed that was asked for, or else a new one."""
    if seed is None:
        return secrets.randbelow(_SEEDS)
    return seed


def skill_named(name: str) -> str:
    """The skill that a name stands for, however it is spelled."""
    return one_of(name, MIX, "a kind of question")


def syllabus(
    game: Game,
    skills: Sequence[str] = (),
    changed_from: Game | None = None,
    *,
    bet_by_bet: bool = False,
) -> list[Topic]:
    """The topics of some skills or of a mix, or only those that a change of rules touches.

    A mix asks for seats to be settled either `bet_by_bet` or by their nets, and never both.
    A game that has no single rounds has only the first way.
    """
    if skills or game_of_rounds(game) is None:
        return every_topic(game, skills, changed_from)
    left_out = NET_SKILLS if bet_by_bet else BET_BY_BET_SKILLS
    return [topic for topic in every_topic(game, (), changed_from) if topic.skill not in left_out]


def every_topic(
    game: Game, skills: Sequence[str] = (), changed_from: Game | None = None
) -> list[Topic]:
    """The topics of some skills or of all, with both ways of settling a seat."""
    skills = [skill_named(skill) for skill in skills]
    if changed_from:
        return _changed_topics(game, changed_from, skills)
    all_topics = topics(game, money_cases(game))
    if not skills:
        return all_topics
    taught = {topic.skill for topic in all_topics}
    missing = [skill for skill in skills if skill not in taught]
    if missing:
        raise InputError(f"{game.name} has no {listing(missing, 'or')} questions.")
    return [topic for topic in all_topics if topic.skill in skills]


def _changed_topics(game: Game, old: Game, skills: Sequence[str]) -> list[Topic]:
    if game.setting:
        return _changed_with_set_hands(game, old, skills)
    if not game.has_runs:
        return _changed_in_rounds(game, old, skills)
    if game_of_rounds(game) and game_of_rounds(old):
        return _changed_at_a_table_with_prison(game, old, skills)
    from trainer.questions.runs.changes import changed_run_topics

    changed = list(changed_run_topics(game, old))
    if "call" in changed_skills(game, old):
        changed += [topic for topic in topics(game, ()) if topic.skill == "call"]
    return [topic for topic in changed if not skills or topic.skill in skills]


def _changed_in_rounds(
    game: Game, old: Game, skills: Sequence[str], dealer: Dealer | None = None
) -> list[Topic]:
    asked = {*_ASKED_AFTER_A_CHANGE, *changed_skills(game, old)}
    if skills:
        asked = asked.union(_OFFERED_AFTER_A_CHANGE).intersection(skills)
    cases = changed_cases(game, old, dealer)
    return [topic for topic in topics(game, cases) if topic.skill in asked]


def _changed_with_set_hands(game: Game, old: Game, skills: Sequence[str]) -> list[Topic]:
    from trainer.questions.setting.changes import changed_way_topics, with_the_new_way

    changed = _changed_in_rounds(game, with_the_new_way(old, game), skills)
    if not skills or "set" in skills:
        changed += changed_way_topics(game, old)
    return changed


def _changed_at_a_table_with_prison(game: Game, old: Game, skills: Sequence[str]) -> list[Topic]:
    from trainer.dealing.runs.free_bets import FreeBetDealer
    from trainer.questions.runs.prison import at_a_table_with_prison, prison_topics_of_bet

    plain, old_plain = game_of_rounds(game), game_of_rounds(old)
    assert plain
    assert old_plain
    dealer = FreeBetDealer(game, LEVELS[-1], Random(0))
    changed = list(at_a_table_with_prison(_changed_in_rounds(plain, old_plain, skills, dealer)))
    names = changed_bets(game, old)
    for bet in game.bets.values():
        if bet.name in names and (not skills or "bet" in skills):
            changed += prison_topics_of_bet(game, bet)
    return changed


class Planner:
    """A source of questions, which mixes the skills and slips in the topics under review.

    It goes through all of a skill's topics before it repeats one.
    """

    def __init__(self, game: Game, topics: Iterable[Topic], level: int, rng: Random) -> None:
        self._dealer = Dealer(game, level, rng)
        self._rng = rng
        self._topics = {topic.id: topic for topic in topics}
        # For each skill, the shuffled topics that are still to come before any is repeated.
        self._still_to_come: dict[str, list[TopicId]] = {}
        self._reviews: deque[TopicId] = deque()
        self._asked: set[TopicId] = set()

    def review(self, topic_ids: Iterable[TopicId]) -> None:
        """Queues topics to be asked soon, in this order. Any that it does not have are ignored."""
        for topic_id in topic_ids:
            if topic_id in self._topics and topic_id not in self._reviews:
                self._reviews.append(topic_id)

    def questions(self) -> Iterator[Question]:
        """Gives questions without end, unless no topic can be dealt at all."""
        given = 0
        turns: list[str] = []
        while self._topics:
            if self._reviews and given % _REVIEW_EVERY == 0:
                question = self._ask(self._reviews.popleft())
            else:
                if not turns:
                    turns = self._round_of_turns()
                question = self._ask_skill(turns.pop())
            if question:
                given += 1
                yield question

    def _ask_skill(self, skill: str) -> Question | None:
        """A question on the skill's next topic. None if it has no topic that can be dealt."""
        while topic_ids := self._topics_of(skill):
            if not self._still_to_come.get(skill):
                self._still_to_come[skill] = self._rng.sample(topic_ids, len(topic_ids))
            question = self._ask(self._still_to_come[skill].pop())
            if question:
                return question
        return None

    def _topics_of(self, skill: str) -> list[TopicId]:
        return [topic_id for topic_id in self._topics if topic_id.skill == skill]

    def _ask(self, topic_id: TopicId) -> Question | None:
        """A question on one topic, or None if its case did not come.

        A topic that has never come is dropped at its first failure.
        """
        if topic_id not in self._topics:
            return None
        question = self._topics[topic_id].ask(self._dealer)
        if question:
            self._asked.add(topic_id)
        elif topic_id not in self._asked:
            del self._topics[topic_id]
        return question

    def _round_of_turns(self) -> list[str]:
        """Each skill's share of turns, spread evenly so that a short drill has the same mix."""
        placed = []
        for skill, share in MIX.items():
            if skill in LATER_SKILLS and not self._topics_of(skill):
                continue
            for turn in range(share):
                position = (turn + self._rng.random()) / share
                placed.append((position, skill))
        return [skill for _, skill in sorted(placed)]
