"""Stacks of chips inside a layout: where they can stand, and how they are miscounted."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from rules.equipment.devices import Spot
from rules.mistakes.kinds import Mistake, MistakeKind
from rules.mistakes.neighbours import neighbouring_bets
from rules.model.bets import Bet
from rules.model.game import Game
from rules.model.pays import Pay


class Stack(NamedTuple):
    bet: Bet
    chips: int
    pay: int


def miscounts(game: Game, stacks: Sequence[Stack]) -> Iterator[tuple[Mistake, int]]:
    """Each with the number of chips by which it is out."""
    rule = "The chips that were bet stay on the layout, and are not part of the pay."
    yield (
        Mistake(MistakeKind.STAKE_COUNTED, "counted the bet in", rule),
        sum(s.chips for s in stacks),
    )
    for bet, chips, pay in stacks:
        rule = f"It pays {pay} to 1."
        for other, odds in neighbouring_bets(game, bet):
            did = f"paid the {bet.label} as a {other.label}"
            yield Mistake(MistakeKind.WRONG_LINE, did, rule), int(chips * (odds - pay))
        if len(stacks) > 1:
            yield (
                Mistake(MistakeKind.WRONG_LINE, f"paid the {bet.label} at {pay + 1} to 1", rule),
                chips,
            )
            yield Mistake(MistakeKind.WIN_NOT_PAID, f"left out the {bet.label}", rule), -chips * pay
        for out, words in ((1, "too many"), (-1, "too few")):
            did = f"counted one chip {words} on the {bet.label}"
            yield Mistake(MistakeKind.CHIP_MISCOUNTED, did, ""), out * pay


class Inside(NamedTuple):
    """A spot that is a small block of the layout, and where a stack on it stands."""

    bet: Bet
    spot: Spot
    row: int
    column: int


@lru_cache(maxsize=4)
def inside_spots(game: Game) -> list[Inside]:
    grid = game.device.layout if game.device else ()
    at = {
        face: (row, column) for row, faces in enumerate(grid) for column, face in enumerate(faces)
    }
    found = []
    for bet in (bet for bet in game.opening_bets.values() if whole_odds(bet) and not bet.needs):
        for spot in (spot for spot in bet.spots if spot.faces <= at.keys()):
            rows, columns = (
                sorted(set(each)) for each in zip(*map(at.__getitem__, spot.faces), strict=True)
            )
            across, spans = (
                len(columns) == len(grid[0]) > 2,
                (rows[-1] - rows[0], columns[-1] - columns[0]),
            )
            if (
                len(rows) * len(columns) == len(spot.faces)
                and spans[0] < 2
                and (across or spans[1] < 2)
            ):
                # A stack that covers whole rows stands on their outer line.
                column = 0 if across else columns[0] + columns[-1] + 1
                found.append(Inside(bet, spot, rows[0] + rows[-1] + 1, column))
    return found


def whole_odds(bet: Bet) -> int:
    pay = bet.winning_rule.pays if bet.winning_rule and not bet.commission else None
    return int(pay) if isinstance(pay, Pay) and pay.denominator == 1 else 0
