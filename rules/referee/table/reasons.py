"""Why one seat of a full table is paid envy, or is not, in a dealer's words."""

from rules.basics.words import listing
from rules.model.bets import Bet
from rules.referee.settlement import Settlement
from rules.referee.table.company import envy_of_others
from rules.referee.table.envy import envied_line
from rules.wording.hand_titles import line_title


def why_envy(seat: Settlement) -> str:
    money = seat.game.currency.amount
    earned = []
    for holder, paid in envy_of_others(seat):
        earned.append(f"{money(paid.cents)} for {holder}'s {line_title(paid.line.matcher)}")
    if earned:
        return listing(earned)
    return "; ".join(dict.fromkeys(_why_none(seat, bet) for bet in seat.game.envy_bets))


def _why_none(seat: Settlement, bet: Bet) -> str:
    envy = bet.envy
    assert envy
    if bet.name not in seat.bets:
        return f"a seat with no {bet.label} bet gets no envy"
    if envy.from_stake and not envy.is_due_on(seat.bets[bet.name].stake_cents):
        return f"envy needs {seat.game.currency.amount(envy.from_stake)} or more on the {bet.label}"
    if envied_line(bet, seat):
        return "a hand earns envy for the other seats, and never for its own"
    for holder, other in (seat.others or {}).items():
        hand = other.hands[envy.lookup.hand]
        if any(line.matcher.fits(hand) for line in envy.lookup.table.lines):
            return f"{holder} has no {bet.label} bet, so its hand earns no envy"
    return "no other seat has a hand that earns envy"
