"""Sets an exam's paper: the questions, in the order in which they are asked."""

from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import islice
from random import Random

from rules.basics.errors import InputError
from rules.basics.words import listing
from rules.model.game import Game
from trainer.dealing.dealer import Dealer
from trainer.exams.blueprint import Blueprint
from trainer.own_rounds.questions import questions_on
from trainer.own_rounds.reading import OwnRound
from trainer.planner import Planner, syllabus
from trainer.questions.base import Question
from trainer.questions.skills import MIX
from trainer.questions.topics import Topic

# These skills have one question to a topic, and a paper must not ask it twice.
_FIXED_SKILLS = ("odds", "procedure")


def set_paper(
    game: Game, blueprint: Blueprint, seed: int, rounds: Sequence[OwnRound] = ()
) -> list[Question]:
    """Deals a paper. The same game, blueprint and seed give the same one, whoever sits it."""
    if len(rounds) != blueprint.own_rounds:
        raise InputError("The file of rounds changed while the exam was being set. Start again.")
    rng = Random(seed)
    paper: list[Question] = []
    if blueprint.dealt_questions:
        paper += _dealt_questions(game, blueprint, rng)
    if rounds:
        # A run counts as one question, so it is asked at its last roll.
        rounds = [own._replace(rolls=own.rolls[-1:]) for own in rounds]
        paper += questions_on(rounds, (), Dealer(game, blueprint.level, rng))
    rng.shuffle(paper)
    return paper


def kinds_dealt(game: Game, blueprint: Blueprint) -> set[str]:
    """The kinds of question that a blueprint deals in a game, apart from its own rounds."""
    if not blueprint.dealt_questions:
        return set()
    topics = syllabus(game, list(blueprint.skills), bet_by_bet=blueprint.bet_by_bet)
    return set(_questions_by_skill(blueprint, topics))


def _dealt_questions(game: Game, blueprint: Blueprint, rng: Random) -> list[Question]:
    topics = syllabus(game, list(blueprint.skills), bet_by_bet=blueprint.bet_by_bet)

    def deal(from_topics: list[Topic], count: int) -> list[Question]:
        planner = Planner(game, from_topics, blueprint.level, rng)
        return list(islice(planner.questions(), count))

    paper: list[Question] = []
    for skill, count in _questions_by_skill(blueprint, topics).items():
        paper += deal([topic for topic in topics if topic.skill == skill], count)
    shortfall = blueprint.dealt_questions - len(paper)
    if shortfall and blueprint.skills:
        raise InputError(f"{game.name} cannot deal every kind of question in this blueprint.")
    paper += deal([topic for topic in topics if topic.skill not in _FIXED_SKILLS], shortfall)
    return paper


def _questions_by_skill(blueprint: Blueprint, topics: list[Topic]) -> Counter[str]:
    topics_by_skill = Counter(topic.skill for topic in topics)
    shares = blueprint.skills
    if not shares:
        shares = {skill: MIX[skill] for skill in topics_by_skill}
    limits = {skill: topics_by_skill[skill] for skill in _FIXED_SKILLS}
    return _share_out(blueprint.dealt_questions, shares, limits)


def _share_out(
    questions: int, shares: Mapping[str, int], limits: Mapping[str, int]
) -> Counter[str]:
    """Shares the questions among the skills, none of which gets more than its limit.

    Each skill gets one question first, and then its share. Shares that add up are kept exactly.
    """
    counts: Counter[str] = Counter()
    shares_are_exact = sum(shares.values()) == questions

    def has_room(skill: str) -> bool:
        if shares_are_exact and counts[skill] >= shares[skill]:
            return False
        return counts[skill] < limits.get(skill, questions)

    def place_in_queue(skill: str) -> tuple[Fraction, int]:
        """The skill that has had least of its share comes first, and then the larger share."""
        return Fraction(counts[skill], shares[skill]), -shares[skill]

    for _ in range(questions):
        with_room = list(filter(has_room, shares))
        if not with_room:
            there_are = [
                f"{limits[skill]} different {skill}" for skill in shares if skill in limits
            ]
            raise InputError(f"This game has only {listing(there_are)} questions. Ask for fewer.")
        counts[min(with_room, key=place_in_queue)] += 1
    return counts
