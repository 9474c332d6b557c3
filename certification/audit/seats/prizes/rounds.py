"""What the seats of each round mean to one another.

A seat's envy turns on rows that may come after its own. So one reading gathers the few hands that
matter to other seats, and the next reading settles every seat beside them.
"""

from collections import defaultdict

from certification.audit.findings import Audit, Place
from certification.audit.rounds.round_numbers import plain_number
from certification.audit.seats.seat import Seat
from rules.model.pays import prize_of
from rules.model.steps import PLAYER
from rules.referee.hands import MissingCardsError
from rules.referee.settlement import BetResult, Settlement
from rules.referee.table.envy import envied_line


class NotableHands:
    """The hands of a log that earn envy or win a share of the meter, by round."""

    def __init__(self) -> None:
        # By round, and then by what tells a seat from the round's others: its name and its result.
        self._hands: dict[int, dict[object, tuple[str, Settlement]]] = defaultdict(dict)
        # The sheet and the round of each row whose hand is not known.
        self._gaps: set[tuple[str, str]] = set()
        self._last_round = -1
        self.has_a_round_with_company = False

    def add(self, seat: Seat) -> None:
        """Takes in a seat that has been settled alone."""
        if seat.is_repeat:
            return
        # Rounds are numbered in the order in which they first appear.
        self.has_a_round_with_company |= seat.round_number <= self._last_round
        self._last_round = max(self._last_round, seat.round_number)
        right = seat.right
        try:
            is_envied = any(envied_line(bet, right) for bet in right.game.envy_bets)
        except MissingCardsError:
            self._gaps.add(_round_of(seat.place))
            return
        if is_envied or share_won(right):
            number = plain_number(seat.entry.seat)
            name = f"seat {number}" if number else f"row {seat.place.row}"
            self._hands[seat.round_number][_identity(seat)] = name, right

    def finish(self, audit: Audit) -> None:
        self._gaps |= {_round_of(found.place) for found in (*audit.rejected, *audit.impossible)}

    def could_change(self, audit: Audit) -> bool:
        """Whether a reading that knows all this might settle some seat otherwise."""
        return bool(self._hands or audit.mispays)

    def others(self, seat: Seat) -> dict[str, Settlement]:
        """The notable hands at the other seats of a round, by what each seat is called."""
        own = _identity(seat)
        others = {}
        for identity, (name, right) in self._hands.get(seat.round_number, {}).items():
            if identity != own:
                others[name] = right
        return others

    def lacks_a_hand(self, place: Place) -> bool:
        return _round_of(place) in self._gaps


def share_won(right: Settlement) -> BetResult | None:
    """The result of the bet that wins a share of the meter, if one does."""
    for result in right.bets.values():
        if result.bet.meter and (prize := prize_of(result.pay)) and prize.share:
            return result
    return None


def _identity(seat: Seat) -> object:
    """A row that is entered twice is still one seat."""
    cards = seat.round.cards.get(PLAYER, ())
    if not seat.entry.seat and not cards:
        return seat.place
    return plain_number(seat.entry.seat), tuple(sorted(cards))


def _round_of(place: Place) -> tuple[str, str]:
    return place.sheet, plain_number(place.round)
