"""A bet whose stake is shared among other bets.

It is staked and paid as one bet. Its pay is the mean of its shares' pays, so the losing shares are
taken off the win, and the house rounds the result once.
"""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from rules.basics.money import Cents
from rules.equipment.cards import Card
from rules.equipment.devices import spot_of
from rules.model.bets import Bet
from rules.model.game import Game
from rules.model.pays import LOSES, Pay


class Placed(NamedTuple):
    """Some parts of a shared stake, on one bet and its spot."""

    bet: Bet
    parts: int


class Paid(NamedTuple):
    """Some parts of a shared stake, and what their bet pays on one spin or roll."""

    bet: Bet
    parts: int
    pay: Pay


def placed_shares(game: Game, shared: Bet) -> list[Placed]:
    """Where the stake goes. A bet that has spots and is on none is taken on the first."""
    placed = []
    for share in shared.shares:
        bet = game.bets[share.bet]
        if share.on_each_number:
            for face in _numbers_in_order(game, shared):
                placed.append(Placed(bet.placed_on(spot_of([face])), share.parts))
        elif share.spot:
            placed.append(Placed(bet.placed_on(share.spot), share.parts))
        else:
            placed.append(Placed(bet, share.parts))
    return placed


def _numbers_in_order(game: Game, shared: Bet) -> tuple[Card, ...]:
    assert game.device
    spot = shared.spot or shared.spots[0]
    return game.device.around(game.device.face(spot.name), len(spot.faces) // 2)


def number_of_parts(shared: Bet) -> int:
    """How many equal parts the stake is divided into."""
    total = 0
    for share in shared.shares:
        times = len(shared.spots[0].faces) if share.on_each_number else 1
        total += times * share.parts
    return total


def proper_unit(game: Game, shared: Bet) -> Cents:
    """The least stake that gives every part a whole chip. A proper stake is a multiple of it."""
    return number_of_parts(shared) * max(game.rounding.chip, game.procedure.chips[0].cents)


def not_lost(shares: Iterable[Paid]) -> list[tuple[str, Pay, int]]:
    """The parts that are not simply lost, for each kind of bet and pay: what names an outcome."""
    parts: Counter[tuple[str, Pay]] = Counter()
    for share in shares:
        if share.pay != LOSES:
            parts[share.bet.kind, share.pay] += share.parts
    return [(kind, pay, count) for (kind, pay), count in sorted(parts.items())]
