"""Judges whether an exam was passed."""

from collections.abc import Sequence
from typing import NamedTuple

from rules.basics.money import Cents
from rules.basics.words import counted
from rules.mistakes.diagnosis import proven_by
from rules.mistakes.kinds import Mistake
from trainer.exams.blueprint import OVERPAY, UNDERPAY, Blueprint
from trainer.questions.base import Marking
from trainer.questions.settling.diagnosing import DEEDS
from trainer.titles.kinds import mistake_title


class ExamVerdict(NamedTuple):
    """Whether an exam was passed, and a sentence or two that say why."""

    passed: bool
    reason: str


def judge(
    blueprint: Blueprint, markings: Sequence[Marking], unfinished: Marking | None = None
) -> ExamVerdict:
    """Gives the verdict on some answers. Questions that the time did not reach count as wrong.

    `unfinished` is the part of an answer that had been given when the exam's time ran out.
    """
    for number, marking in enumerate(markings, start=1):
        mistake = _fatal_in_answer(marking, blueprint.fails_outright)
        if mistake:
            reason = f"Question {number} was failed outright, for {mistake_title(mistake)}."
            return ExamVerdict(False, reason)
    if unfinished and (mistake := _fatal_in_answer(unfinished, blueprint.fails_outright)):
        reason = (
            f"Question {len(markings) + 1} was failed outright, for {mistake_title(mistake)}, "
            "before the time ran out on it."
        )
        return ExamVerdict(False, reason)
    right = sum(marking.correct for marking in markings)
    passed = 100 * right >= blueprint.pass_mark * blueprint.questions
    score = f"{right} of {blueprint.questions} right"
    if passed:
        reason = f"{score} meets the pass mark of {blueprint.pass_mark}%."
    else:
        reason = f"{score} is below the pass mark of {blueprint.pass_mark}%."
    not_reached = blueprint.questions - len(markings)
    if not_reached:
        reason += f" Time ran out with {counted(not_reached, 'question')} left."
    return ExamVerdict(passed, reason)


def _fatal_in_answer(marking: Marking, fatal: frozenset[str]) -> str | None:
    """The mistake in an answer that fails the exam outright, if there is one.

    At a full table each seat counts for itself, so that two errors cannot cancel.
    """
    if marking.bets:
        return _fatal_bet_by_bet(marking, fatal)
    for payment in marking.payments:
        overpaid = payment.paid - payment.settlement.net_cents
        mistake = _fatal_in_error(payment.mistakes, overpaid, fatal)
        if mistake:
            return mistake
    return _fatal_in_error(marking.mistakes, marking.overpaid, fatal)


def _fatal_bet_by_bet(marking: Marking, fatal: frozenset[str]) -> str | None:
    """The fatal mistake in an answer that says what was done with each bet.

    What was done, such as paying a push, is certain, and so counts whatever else would explain it.
    """
    for bet in marking.bets:
        for mistake in bet.mistakes:
            if mistake.kind in DEEDS and mistake.kind in fatal:
                return mistake.kind
        causes = [mistake for mistake in bet.mistakes if mistake.kind not in DEEDS]
        if kind := _fatal_in_error(causes, bet.overpaid, fatal):
            return kind
    if marking.out_of_order and marking.out_of_order.kind in fatal:
        return marking.out_of_order.kind
    return None


def _fatal_in_error(
    explanations: Sequence[Mistake], overpaid: Cents, fatal: frozenset[str]
) -> str | None:
    """The fatal mistake in one error. A diagnosis counts only if every explanation is fatal."""
    if proven := proven_by(explanations, fatal):
        return proven
    if overpaid > 0 and OVERPAY in fatal:
        return OVERPAY
    if overpaid < 0 and UNDERPAY in fatal:
        return UNDERPAY
    return None
