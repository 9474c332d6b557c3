"""What a trainee is told after a miss, a seat at a time, as plain data for any front end."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from rules.basics.currency import Currency
from rules.basics.money import Cents
from rules.basics.words import listing, sentence
from rules.mistakes.kinds import Mistake
from rules.referee.settlement import Settlement
from trainer.called_hands import CalledHand, hands_asked_about, hands_that_settle
from trainer.questions.base import BetMarking, Marking, Question
from trainer.questions.paying import BetQuestion, mispaid_by
from trainer.questions.table import TableQuestion

# The first two open a clause, and the last stands before a sentence.
_SHOWN = "Answer:"
_WRONG = "No:"
_WRONG_ALONE = "No."


class BetRow(NamedTuple):
    """One bet's right result, in words."""

    label: str
    stake: str
    why: str
    result: str
    # Whether the trainee had it right. None where the answer did not go bet by bet.
    correct: bool | None = None


@dataclass(frozen=True)
class Correction:
    """What went wrong at one seat, with its hands and the right result of each of its bets."""

    # The word that opens it, such as "No:".
    lead: str
    # Paragraphs: the mistake, and the rule that it breaks.
    mistakes: Sequence[str]
    hands: Sequence[CalledHand] = ()
    bets: Sequence[BetRow] = ()
    # The reason for the right answer, where no bets give it.
    why: str = ""
    # None where there is only one seat, and for what concerns the whole table.
    seat: int | None = None


def corrections(question: Question, marking: Marking, *, was_shown: bool) -> list[Correction]:
    """A correction for each seat that was wrong, or for every seat if the answer was asked for."""
    if seats := _seats_of(question):
        return list(_of_a_table(seats, marking, was_shown))
    dealt = question.working.get("")
    if dealt and marking.bets:
        return [_bet_by_bet(dealt, marking.bets)]
    mistakes = [f"{question.solution}. {marking.remark}".strip()]
    if marking.diagnosis:
        mistakes.append(marking.diagnosis)
    lead = _SHOWN if was_shown else _WRONG
    if dealt:
        return [Correction(lead, mistakes, hands_that_settle(dealt), _working(dealt))]
    if isinstance(question, BetQuestion):
        hands = hands_that_settle(question.dealt, [question.bet])
    else:
        hands = hands_asked_about(question)
    return [Correction(lead, mistakes, hands, why=question.why)]


def _seats_of(question: Question) -> Mapping[int, Settlement]:
    if isinstance(question, TableQuestion):
        return question.seats
    return {}


def _of_a_table(
    seats: Mapping[int, Settlement], marking: Marking, was_shown: bool
) -> Iterator[Correction]:
    if was_shown:
        order = listing(map(str, seats), "and then")
        yield Correction(_SHOWN, [f"the seats go {order}."])
    for seat, dealt in seats.items():
        bets = [bet for bet in marking.bets if bet.seat == seat]
        if was_shown:
            correction = Correction("", [f"{sentence(dealt.verdict)}."], bets=_working(dealt))
        elif not all(bet.correct for bet in bets):
            correction = _bet_by_bet(dealt, bets)
        elif mistakes := _mistakes_in_the_net(dealt, marking):
            correction = Correction(_WRONG, mistakes, bets=_working(dealt))
        else:
            continue
        yield replace(correction, seat=seat, hands=hands_that_settle(dealt))
    if marking.out_of_order:
        yield Correction(_WRONG_ALONE, [_diagnosis([marking.out_of_order])])


def _mistakes_in_the_net(dealt: Settlement, marking: Marking) -> list[str]:
    """What was wrong with the net that one seat of a full table was given, if anything was."""
    for payment in marking.payments:
        if payment.settlement is dealt and payment.overpaid:
            how_far_out = mispaid_by(dealt.net_cents, payment.paid, dealt.game.currency)
            paragraphs = [f"{dealt.verdict}. {how_far_out}", _diagnosis(payment.mistakes)]
            return [paragraph for paragraph in paragraphs if paragraph]
    return []


def _bet_by_bet(dealt: Settlement, bets: Sequence[BetMarking]) -> Correction:
    """A paragraph for each wrong bet. A mistake that explains several is told once."""
    paragraphs = []
    told = set()
    for bet in bets:
        if bet.correct:
            continue
        diagnosis = _diagnosis(bet.mistakes)
        paragraphs.append(bet.remark if diagnosis in told else f"{bet.remark} {diagnosis}".strip())
        told.add(diagnosis)
    currency = dealt.game.currency
    rows = []
    for bet in bets:
        rows.append(BetRow(bet.label, "", bet.why, _action(bet.expected, currency), bet.correct))
    return Correction(_WRONG_ALONE, paragraphs, hands_that_settle(dealt), rows)


def _action(net: Cents, currency: Currency) -> str:
    """What the dealer does with a bet."""
    if net > 0:
        return f"pay {currency.amount(net)}"
    if net < 0:
        return f"take {currency.amount(-net)}"
    return "push"


def _working(dealt: Settlement) -> list[BetRow]:
    return [BetRow(label, stake, why, net) for label, stake, why, net in dealt.working()]


def _diagnosis(mistakes: Sequence[Mistake]) -> str:
    return Marking(False, mistakes=mistakes).diagnosis or ""
