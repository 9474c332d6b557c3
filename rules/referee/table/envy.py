"""Envy: what a seat is paid for the hands that other seats hold."""

from collections.abc import Sequence
from typing import NamedTuple

from rules.basics.money import Cents
from rules.model.bets import Bet, Line
from rules.model.prizes.terms import envy_amount
from rules.referee.settlement import Settlement


class EnvyPaid(NamedTuple):
    """One payment of envy, which is on top of whatever its bet wins or loses."""

    bet: Bet
    # The seat that holds the hand, counted from 0.
    holder: int
    line: Line
    cents: Cents


def envy_for(place: int, seats: Sequence[Settlement]) -> tuple[EnvyPaid, ...]:
    """The envy that one seat is paid: once for each other seat's hand, and never for its own."""
    paid = []
    for result in seats[place].bets.values():
        bet = result.bet
        if bet.envy is None or not bet.envy.is_due_on(result.stake_cents):
            continue
        for holder, other in enumerate(seats):
            if holder != place and (line := envied_line(bet, other)):
                paid.append(EnvyPaid(bet, holder, line, envy_amount(line)))
    return tuple(paid)


def envy_earned_by(seat: Settlement) -> list[tuple[Bet, Line]]:
    """Each bet on which this seat's hand, if it is known, earns envy for the others."""
    earned = []
    for bet in seat.game.envy_bets:
        assert bet.envy
        if _is_known(seat, bet.envy.lookup.hand) and (line := envied_line(bet, seat)):
            earned.append((bet, line))
    return earned


def _is_known(seat: Settlement, hand: str) -> bool:
    """A round may leave out the cards that none of its own bets looks at."""
    return all(seat.round.cards.get(place) for place in seat.game.hands[hand].places)


def envied_line(bet: Bet, holder: Settlement) -> Line | None:
    """The line of a bet's envy that a seat's hand earns for the other seats, if any."""
    if bet.envy is None or (bet.envy.holder_must_bet and bet.name not in holder.bets):
        return None
    lookup = bet.envy.lookup
    hand = holder.hands[lookup.hand]
    for line in lookup.table.lines:
        if line.matcher.fits(hand):
            return line
    return None
