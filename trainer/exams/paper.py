"""Sets an exam's paper, and gives its verdict."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from itertools import islice
from random import Random
from typing import NamedTuple

from rules.basics.errors import InputError
from rules.basics.words import counted, listing
from rules.model.game import Game
from trainer.exams.blueprint import OVERPAY, UNDERPAY, Blueprint
from trainer.planner import Planner, syllabus
from trainer.questions.base import Marking, Question
from trainer.questions.skills import MIX

_FIXED = ("odds", "procedure")


class Verdict(NamedTuple):
    passed: bool
    reason: str


def set_paper(game: Game, blueprint: Blueprint, seed: int) -> list[Question]:
    """The same game, blueprint and seed give the same paper, whoever sits it."""
    rng, topics = Random(seed), syllabus(game, list(blueprint.skills))
    there = Counter(topic.skill for topic in topics)
    shares = dict(blueprint.skills) or {skill: MIX[skill] for skill in there}
    # These have one question to a topic, and a paper must not ask it twice.
    most = {skill: there[skill] for skill in _FIXED}
    paper: list[Question] = []
    for skill, count in _share_out(shares, blueprint.questions, most).items():
        own = (each for each in topics if each.skill == skill)
        paper += islice(Planner(game, own, blueprint.level, rng).questions(), count)
    if blueprint.skills and len(paper) < blueprint.questions:
        raise InputError(f"{game.name} cannot deal every kind of question in this blueprint.")
    dealt = Planner(
        game, (each for each in topics if each.skill not in _FIXED), blueprint.level, rng
    )
    paper += islice(dealt.questions(), blueprint.questions - len(paper))
    rng.shuffle(paper)
    return paper


def _share_out(shares: dict[str, int], questions: int, most: dict[str, int]) -> Counter[str]:
    """Each skill gets one question first, and then its share. Shares that add up are exact."""
    counts: Counter[str] = Counter()
    exact = sum(shares.values()) == questions
    for _ in range(questions):
        open_ = [skill for skill in shares if counts[skill] < most.get(skill, questions)]
        open_ = [skill for skill in open_ if not exact or counts[skill] < shares[skill]]
        if not open_:
            held = listing(f"{most[skill]} different {skill}" for skill in shares if skill in most)
            raise InputError(f"This game has only {held} questions. Ask for fewer.")
        counts[
            min(open_, key=lambda skill: (Fraction(counts[skill], shares[skill]), -shares[skill]))
        ] += 1
    return counts


def judge(blueprint: Blueprint, markings: Sequence[Marking]) -> Verdict:
    """Questions that the time did not reach count as wrong."""
    for number, marking in enumerate(markings, start=1):
        if fatal := _fatal(marking, blueprint.fails_outright):
            return Verdict(False, f'Question {number} was failed outright, for "{fatal}".')
    right = sum(marking.correct for marking in markings)
    passed = 100 * right >= blueprint.pass_mark * blueprint.questions
    against = f"{'meets' if passed else 'is below'} the pass mark of {blueprint.pass_mark}%"
    reason = f"{right} of {blueprint.questions} right {against}."
    if left := blueprint.questions - len(markings):
        reason += f" Time ran out with {counted(left, 'question')} left."
    return Verdict(passed, reason)


def _fatal(marking: Marking, fatal: frozenset[str]) -> str | None:
    """A mistake fails the exam only if every explanation of the answer is fatal.

    At a full table each seat counts for itself, so that two errors cannot cancel.
    """
    seats = [(each.mistakes, each.paid - each.settlement.net_cents) for each in marking.payments]
    for mistakes, error in [*seats, (marking.mistakes, marking.overpaid)]:
        if mistakes and all(each.kind in fatal for each in mistakes):
            return mistakes[0].kind
        if error and (side := OVERPAY if error > 0 else UNDERPAY) in fatal:
            return side
    return None
