"""Sets an exam's paper, and gives its verdict."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from itertools import islice
from random import Random
from typing import NamedTuple

from rules.errors import InputError
from rules.game import Game
from rules.words import counted
from trainer.blueprint import OVERPAY, UNDERPAY, Blueprint
from trainer.planner import Planner, syllabus
from trainer.questions.base import Marking, Question
from trainer.questions.skills import MIX


class Verdict(NamedTuple):
    passed: bool
    reason: str


def set_paper(game: Game, blueprint: Blueprint, seed: int) -> list[Question]:
    """The same game, blueprint and seed give the same paper, whoever sits it."""
    rng, topics = Random(seed), syllabus(game, list(blueprint.skills))
    shares = blueprint.skills or {
        skill: MIX[skill] for skill in MIX if any(t.skill == skill for t in topics)
    }
    paper: list[Question] = []
    for skill, count in _share_out(dict(shares), blueprint.questions).items():
        planner = Planner(
            game, (each for each in topics if each.skill == skill), blueprint.level, rng
        )
        paper += islice(planner.questions(), count)
    if blueprint.skills and len(paper) < blueprint.questions:
        raise InputError(f"{game.name} cannot deal every kind of question in this blueprint.")
    paper += islice(
        Planner(game, topics, blueprint.level, rng).questions(), blueprint.questions - len(paper)
    )
    rng.shuffle(paper)
    return paper


def _share_out(shares: dict[str, int], questions: int) -> Counter[str]:
    """Each skill gets one question first, and then its share."""
    counts: Counter[str] = Counter()
    for _ in range(questions):
        counts[
            min(shares, key=lambda skill: (Fraction(counts[skill], shares[skill]), -shares[skill]))
        ] += 1
    return counts


def judge(blueprint: Blueprint, markings: Sequence[Marking]) -> Verdict:
    """Questions that the time did not reach count as wrong."""
    for number, marking in enumerate(markings, start=1):
        if fatal := sorted(_faults(marking) & blueprint.fails_outright):
            return Verdict(False, f'Question {number} was failed outright, for "{fatal[0]}".')
    right = sum(marking.correct for marking in markings)
    passed = 100 * right >= blueprint.pass_mark * blueprint.questions
    against = f"{'meets' if passed else 'is below'} the pass mark of {blueprint.pass_mark}%"
    reason = f"{right} of {blueprint.questions} right {against}."
    if left := blueprint.questions - len(markings):
        reason += f" Time ran out with {counted(left, 'question')} left."
    return Verdict(passed, reason)


def _faults(marking: Marking) -> set[str]:
    """At a full table each seat counts for itself, so that two errors cannot cancel."""
    errors = [each.paid - each.settlement.net_cents for each in marking.payments] or [
        marking.overpaid
    ]
    mistakes = [*marking.mistakes[:1], *(each.mistake for each in marking.payments if each.mistake)]
    return {each.slip for each in mistakes} | {
        OVERPAY if error > 0 else UNDERPAY for error in errors if error
    }
