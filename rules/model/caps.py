"""The caps that several bets share: one on a seat's hand, and one on the whole table.

They are on winnings: the sum of the wins that are paid at odds, each after its own commission,
rounding and cap. Stakes are no part of it, and losses are not taken off it. Prizes that are money,
shares of a meter and envy are outside both caps.
"""

from typing import NamedTuple

from rules.basics.money import Cents
from rules.model.game import Game
from rules.model.pays import PUSH, Pay, prize_of


class Caps(NamedTuple):
    """The most that one seat can win in a round, and the most that all can. One may be None."""

    per_hand: Cents | None = None
    per_table: Cents | None = None

    @property
    def alone(self) -> Cents:
        """The most that a seat can win when no other wins anything."""
        return min(cap for cap in (self.per_hand, self.per_table) if cap)


def counts_towards_caps(pay: Pay) -> bool:
    """Whether a result is a part of the winnings that are capped."""
    return pay > PUSH and prize_of(pay) is None


def unit_of_shares(game: Game) -> Cents:
    """What a seat's share of the table's cap is rounded down to."""
    return max(game.rounding.chip, game.currency.smallest)
