"""A table between two rolls: its marks, and the bets that are standing."""

from collections.abc import Mapping
from typing import NamedTuple, TypeAlias

from rules.basics.errors import InputError
from rules.basics.money import Cents
from rules.equipment.cards import Card
from rules.model.game import Game

Faces: TypeAlias = tuple[Card, ...]
# The total on each of the game's marks, in their order. None where it is not set.
Marks: TypeAlias = tuple[int | None, ...]


class Standing(NamedTuple):
    """A bet as it lies on the layout."""

    # With its numbers, as `Game.bet` knows it: "place 6", or "come 5" once it has moved.
    name: str
    stake: Cents
    # The total that its spot stands for.
    on_total: int | None = None
    collected: frozenset[int] = frozenset()
    in_prison: bool = False
    # The player's last call: True for on, and False for off.
    called_on: bool | None = None
    # What was paid as the bet was made. It is handed back if the bet comes down undecided.
    commission: Cents = 0


class Table(NamedTuple):
    """All that a run has left so far."""

    game: Game
    marks: Marks
    # By name, in the order in which they came.
    standing: Mapping[str, Standing]
    # The last roll, and the marks as they were before it. None until there has been one.
    last: tuple[Marks, Faces] | None = None

    @property
    def marked(self) -> dict[str, int | None]:
        """The total on each mark, by its name."""
        return {mark.name: total for mark, total in zip(self.game.marks, self.marks, strict=True)}

    def holding(self, standing: Mapping[str, Standing]) -> "Table":
        return Table(self.game, self.marks, standing, self.last)


def empty_table(game: Game) -> Table:
    """The table as a run begins."""
    if game.device is None:
        raise InputError(
            f"{game.name} is dealt from cards, a round at a time. Only a game with a wheel or "
            "dice has a run of events."
        )
    return Table(game, (None,) * len(game.marks), {})


def joined(first: Standing, second: Standing) -> Standing:
    """Two stakes that have come to the same place, as one."""
    return first._replace(
        stake=first.stake + second.stake, commission=first.commission + second.commission
    )


def total_on(game: Game, marks: Marks, name: str) -> int | None:
    """The total on the mark of this name."""
    return marks[[mark.name for mark in game.marks].index(name)]


def number_of(game: Game, marks: Marks, standing: Standing) -> int | None:
    """A bet's number: that of its spot, or else that of the mark which it follows."""
    lasting = game.bet(standing.name).lasting
    if standing.on_total is None and lasting and lasting.number_from:
        return total_on(game, marks, lasting.number_from)
    return standing.on_total


def name_in_front(game: Game, name: str) -> str | None:
    """The name of the bet that this one is behind: "come 5" for "come-odds 5"."""
    bet = game.bet(name)
    if not bet.lasting or not bet.lasting.behind:
        return None
    in_front = game.bets[bet.lasting.behind.bet]
    if bet.spot and in_front.spots:
        return in_front.name_on(bet.spot)
    return in_front.name
