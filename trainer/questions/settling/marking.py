"""Marks the bets of one or more seats, each by itself."""

from collections.abc import Mapping, Sequence

from rules.basics.money import Cents
from rules.basics.words import sentence
from rules.mistakes.kinds import Mistake
from rules.model.pays import PUSH
from rules.referee.settlement import Settlement
from trainer.questions.base import BetMarking, Marking, Payment
from trainer.questions.settling.diagnosing import SeatDiagnosis
from trainer.questions.settling.entries import Entry, reason_for
from trainer.questions.settling.reading import SeatReading


def mark_seats(
    readings: Mapping[int | None, SeatReading],
    *,
    chips_only: bool,
    out_of_order: Mistake | None = None,
) -> Marking:
    """The verdict on some seats, given in the house's order. A lone seat has no number."""
    bets: list[BetMarking] = []
    payments = []
    for seat, reading in readings.items():
        dealt = reading.dealt
        given = {entry: reading.given.get(entry.name, 0) for entry in reading.entries}
        marked = _mark_bets(seat, dealt, given, chips_only=chips_only)
        bets += marked
        payments.append(_payment(dealt, given, marked))
    wrong = [bet for bet in bets if not bet.correct]
    remarks = [_at_its_seat(bet) for bet in wrong]
    mistakes = _leading_mistakes(wrong)
    if out_of_order and mistakes:
        remarks.append(f"You also {out_of_order.did}. {out_of_order.rule}")
    elif out_of_order:
        mistakes = [out_of_order]
    return Marking(
        correct=not wrong and not out_of_order,
        remark=" ".join(remarks),
        mistakes=mistakes,
        overpaid=sum(bet.overpaid for bet in bets),
        payments=payments,
        bets=bets,
        out_of_order=out_of_order,
    )


def mark_bets_given(readings: Mapping[int | None, SeatReading], *, chips_only: bool) -> Marking:
    """The verdict on an answer that was cut short, in which only the bets that it named count."""
    bets: list[BetMarking] = []
    for seat, reading in readings.items():
        named = [entry for entry in reading.entries if entry.name in reading.given]
        given = {entry: reading.given[entry.name] for entry in named}
        bets += _mark_bets(seat, reading.dealt, given, chips_only=chips_only)
    return Marking(
        correct=False,
        mistakes=_leading_mistakes([bet for bet in bets if not bet.correct]),
        overpaid=sum(bet.overpaid for bet in bets),
        bets=bets,
    )


def _mark_bets(
    seat: int | None, dealt: Settlement, given: Mapping[Entry, Cents], *, chips_only: bool
) -> list[BetMarking]:
    diagnosis = SeatDiagnosis(dealt, given, chips_only=chips_only)
    marked = []
    for entry, net in given.items():
        if not (entry.is_on_table or entry.net or net):
            continue
        marked.append(
            BetMarking(
                seat=seat,
                name=entry.name,
                label=entry.label,
                correct=net == entry.net,
                given=net,
                expected=entry.net,
                mistakes=diagnosis.of(entry),
                remark=_remark(dealt, entry, net),
                why=reason_for(dealt, entry),
                hand_of=None if entry.hand is None else entry.bet.name,
            )
        )
    return marked


def _remark(dealt: Settlement, entry: Entry, given: Cents) -> str:
    """What was done with a bet and what was due: "You paid the Play $25, but it pushes." """
    if given == entry.net:
        return ""
    money = dealt.game.currency.amount
    if given > 0 and entry.bet.prizes:
        did = f"paid {entry.called} {money(given + entry.stake)} in place of its stake"
    elif given > 0:
        did = f"paid {entry.called} {money(given)}"
    elif given == 0 and entry.is_bonus:
        did = f"did not pay {entry.called}"
    elif given == 0:
        did = f"pushed {entry.called}"
    elif given == -entry.stake:
        did = f"took {entry.called}"
    else:
        did = f"took {money(-given)} for {entry.called}"
    return f"You {did}, but {_what_was_due(dealt, entry)}."


def _what_was_due(dealt: Settlement, entry: Entry) -> str:
    money = dealt.game.currency.amount
    if entry.net > 0 and entry.is_envy:
        return f"{money(entry.net)} is due"
    if entry.paid != entry.net:
        return f"its prize is {money(entry.paid)}"
    if entry.net > 0:
        return f"it wins {money(entry.net)}"
    if entry.net < 0:
        return f"it loses {money(-entry.net)}"
    if entry.is_on_table and entry.pay == PUSH:
        return "it pushes"
    return "nothing is due on it"


def _at_its_seat(bet: BetMarking) -> str:
    if bet.seat is None:
        return bet.remark
    return sentence(f"seat {bet.seat}: {bet.remark}")


def _leading_mistakes(wrong: Sequence[BetMarking]) -> list[Mistake]:
    """The mistakes of the first wrong bet that has any."""
    for bet in wrong:
        if bet.mistakes and bet.seat is None:
            return list(bet.mistakes)
        if bet.mistakes:
            where = f"at seat {bet.seat}"
            return [mistake._replace(did=f"{mistake.did} {where}") for mistake in bet.mistakes]
    return []


def _payment(
    dealt: Settlement, given: Mapping[Entry, Cents], marked: Sequence[BetMarking]
) -> Payment:
    """What the seat was given. Money on a bet that is not in the round goes to its opening bet."""
    nets = dict.fromkeys(dealt.bets, 0)
    envy = dealt.envy_cents
    for entry, net in given.items():
        if entry.is_envy:
            envy = net
            continue
        is_in_the_round = entry.bet.name in nets
        nets[entry.bet.name if is_in_the_round else entry.bet.opened_by] += net
    by_hand = tuple(net for entry, net in given.items() if entry.hand is not None)
    mistakes = next((bet.mistakes for bet in marked if bet.mistakes), ())
    paid = sum(nets.values()) + envy
    # As with a net, an error in envy is put on the bet that envy is paid on, if it was made.
    for bet in dealt.game.envy_bets:
        if bet.name in nets:
            nets[bet.name] += envy - dealt.envy_cents
            break
    return Payment(dealt, paid, mistakes, nets, by_hand)
