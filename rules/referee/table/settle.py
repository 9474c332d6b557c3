"""Settles a whole table, from what each of its seats would get if it were alone."""

from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple

from rules.basics.money import Cents, as_decimal
from rules.referee.caps import under_table_cap
from rules.referee.settlement import Settlement
from rules.referee.table.envy import EnvyPaid, envy_for
from rules.referee.table.meter import paid_from_one_meter


class SeatResult(NamedTuple):
    """What one seat of a table gets: the results of its own bets, and envy of the others."""

    settlement: Settlement
    envy: tuple[EnvyPaid, ...] = ()

    @property
    def envy_cents(self) -> Cents:
        return sum(paid.cents for paid in self.envy)

    @property
    def envy_won(self) -> Decimal:
        return as_decimal(self.envy_cents)

    @property
    def net_cents(self) -> Cents:
        return self.settlement.net_cents + self.envy_cents

    @property
    def net(self) -> Decimal:
        """What the player won with envy, or with a minus sign lost."""
        return as_decimal(self.net_cents)


class TableSettlement(NamedTuple):
    """Every seat's result, in the order in which the seats were given."""

    seats: tuple[SeatResult, ...]
    # What the meter shows once its prizes are paid. None in a game that has none.
    meter_after: Cents | None = None

    @property
    def meter(self) -> Decimal | None:
        if self.meter_after is None:
            return None
        return as_decimal(self.meter_after)


def settle_table(seats: Sequence[Settlement]) -> TableSettlement:
    """Each seat has been settled alone, and they are in the order in which the dealer pays."""
    game = seats[0].game
    paid = list(seats)
    meter_after = None
    if game.meter:
        paid, meter_after = paid_from_one_meter(game, paid)
    if game.caps:
        paid = under_table_cap(game, paid)
    results = [SeatResult(seat, envy_for(place, paid)) for place, seat in enumerate(paid)]
    return TableSettlement(tuple(results), meter_after)
