"""Seats that know who else is at their table, as drills and audits need to explain envy."""

from collections.abc import Mapping

from rules.referee.settlement import Settlement
from rules.referee.table.envy import EnvyPaid, envy_for
from rules.referee.table.settle import settle_table


def at_one_table(seats: Mapping[int, Settlement]) -> dict[int, Settlement]:
    """Seats that were settled alone, as they are paid together in this order."""
    results = settle_table(list(seats.values())).seats
    together = {}
    for number, result in zip(seats, results, strict=True):
        others = {f"seat {other}": seats[other] for other in sorted(seats) if other != number}
        together[number] = beside(result.settlement, others)
    return together


def beside(seat: Settlement, others: Mapping[str, Settlement]) -> Settlement:
    """A seat whose net takes in its envy of some others. In a game with no envy it is unchanged."""
    if not seat.game.envy_bets:
        return seat
    seat = seat._replace(others=others)
    envy = sum(paid.cents for _, paid in envy_of_others(seat))
    return seat._replace(net_cents=seat.net_cents + envy)


def envy_of_others(seat: Settlement) -> list[tuple[str, EnvyPaid]]:
    """Each payment of envy that a seat gets, after what the holder of the hand is called."""
    others = seat.others or {}
    names = list(others)
    # The seat goes last, so that each holder has the same place as its name.
    payments = envy_for(len(names), [*others.values(), seat])
    return [(names[paid.holder], paid) for paid in payments]
