"""Names the mistake behind a wrong payment of envy at one seat."""

from collections.abc import Iterator

from rules.basics.money import Cents
from rules.basics.words import sentence
from rules.mistakes.kinds import Mistake, MistakeKind
from rules.model.bets import Bet
from rules.model.prizes.terms import envy_amount
from rules.referee.settlement import Settlement
from rules.referee.table.company import envy_of_others
from rules.referee.table.envy import envied_line
from rules.referee.table.reasons import why_envy


def envy_mistake(right: Settlement, given: Cents, *, is_certain: bool) -> Mistake | None:
    """The mistake that pays a seat this much envy.

    Where only a net is known, the amount is not `is_certain` to be envy, and must fit a mistake.
    """
    if given == right.envy_cents:
        return None
    named = next((what for amount, what in _slips(right) if amount == given), None)
    if named is None and is_certain and given > 0:
        named = _deed(right)
    if named is None:
        return None
    kind, did = named
    return Mistake(kind, did, f"{sentence(why_envy(right))}.", _nets(right, given))


def _nets(right: Settlement, given: Cents) -> dict[str, Cents]:
    """The bets' nets, with the error put on the bet that envy is paid on, if it was made."""
    nets = right.nets
    for bet in right.game.envy_bets:
        if bet.name in nets:
            nets[bet.name] += given - right.envy_cents
            break
    return nets


def _slips(right: Settlement) -> Iterator[tuple[Cents, tuple[MistakeKind, str]]]:
    """The envy that each mistake would pay, the likeliest first."""
    due = right.envy_cents
    if due:
        yield 0, (MistakeKind.ENVY_FORGOTTEN, "forgot the envy")
    for holder, paid in envy_of_others(right):
        yield due - paid.cents, (MistakeKind.ENVY_FORGOTTEN, f"forgot the envy for {holder}'s hand")
    for bet in right.game.envy_bets:
        assert bet.envy
        if own := envied_line(bet, right):
            did = "paid a seat envy for its own hand"
            yield due + envy_amount(own), (MistakeKind.ENVY_TO_HOLDER, did)
        lines = [envied_line(bet, other) for other in (right.others or {}).values()]
        earned = sum(envy_amount(line) for line in lines if line)
        if earned and (barred := _barred(right, bet)):
            yield due + earned, barred
        if bet.name in right.bets:
            for line in bet.envy.lookup.table.lines:
                yield envy_amount(line), _deed(right)


def _deed(right: Settlement) -> tuple[MistakeKind, str]:
    """What it was to pay a seat some envy that is not its due, whatever the amount."""
    if right.envy_cents:
        return MistakeKind.ENVY_MISCOUNTED, "paid the wrong amount of envy"
    for bet in right.game.envy_bets:
        if envied_line(bet, right):
            return MistakeKind.ENVY_TO_HOLDER, "paid a seat envy for its own hand"
        if barred := _barred(right, bet):
            return barred
    return MistakeKind.ENVY_NOT_DUE, "paid envy that no hand had earned"


def _barred(right: Settlement, bet: Bet) -> tuple[MistakeKind, str] | None:
    """The mistake of paying a seat that can have no envy on a bet. None if it can."""
    assert bet.envy
    if bet.name not in right.bets:
        return MistakeKind.ENVY_WITHOUT_BET, f"paid envy to a seat with no {bet.label} bet"
    if not bet.envy.is_due_on(right.bets[bet.name].stake_cents):
        return MistakeKind.ENVY_BELOW_STAKE, f"paid envy on too small a {bet.label} stake"
    return None
