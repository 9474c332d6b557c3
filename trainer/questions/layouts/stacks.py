"""Stacks of chips inside a layout: where they can stand, and how they are miscounted."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from rules.equipment.cards import Card
from rules.equipment.devices import Spot
from rules.mistakes.kinds import Mistake, MistakeKind
from rules.mistakes.neighbours import neighbouring_bets
from rules.model.bets import Bet
from rules.model.game import Game
from rules.model.pays import ForPay, Pay, pay_words, written_like


class Stack(NamedTuple):
    """Some chips on a bet that has won."""

    bet: Bet
    chips: int
    # The chips that each of them wins.
    pay: int

    @property
    def won(self) -> int:
        return self.chips * self.pay


class Miscount(NamedTuple):
    """A mistake in paying stacks."""

    mistake: Mistake
    # The chips by which it is over, or with a minus sign short.
    error: int


def likeliest_miscount(possible: Iterable[Miscount], error: int) -> list[Mistake]:
    """The first mistake that is out by `error` chips, in a list that is empty if none is."""
    for miscount in possible:
        if miscount.error == error:
            return [miscount.mistake]
    return []


def miscounts(game: Game, stacks: Sequence[Stack]) -> Iterator[Miscount]:
    """The ways of paying some stacks wrongly, the likeliest first."""
    rule = "The chips that were bet stay on the layout, and are not part of the pay."
    staked = sum(stack.chips for stack in stacks)
    did = "counted the bet in"
    if all(isinstance(stack.bet.own_pay, ForPay) for stack in stacks):
        did = 'paid "for" as "to", and so counted the bet in'
    yield Miscount(Mistake(MistakeKind.STAKE_COUNTED, did, rule), staked)
    for stack in stacks:
        yield from _miscounts_of_one(game, stack, among_others=len(stacks) > 1)


def _miscounts_of_one(game: Game, stack: Stack, *, among_others: bool) -> Iterator[Miscount]:
    label = stack.bet.label
    pay = written_like(stack.bet.own_pay, Pay(stack.pay))
    rule = f"It pays {pay_words(pay)}."
    if isinstance(pay, ForPay):
        rule = f"It pays {pay_words(pay)}, so each chip wins {stack.pay}."
    for other, odds in neighbouring_bets(game, stack.bet):
        mistake = Mistake(MistakeKind.WRONG_LINE, f"paid the {label} as a {other.label}", rule)
        yield Miscount(mistake, int(stack.chips * (odds - stack.pay)))
    if among_others:
        mistake = Mistake(MistakeKind.WRONG_LINE, f"paid the {label} at {stack.pay + 1} to 1", rule)
        yield Miscount(mistake, stack.chips)
        yield Miscount(Mistake(MistakeKind.WIN_NOT_PAID, f"left out the {label}", rule), -stack.won)
    for error, direction in ((stack.pay, "too many"), (-stack.pay, "too few")):
        did = f"counted one chip {direction} on the {label}"
        yield Miscount(Mistake(MistakeKind.CHIP_MISCOUNTED, did, ""), error)


class StackPosition(NamedTuple):
    """Where a stack stands. Lines and boxes count alike, so (1, 1) is the layout's first box."""

    row: int
    column: int


class Inside(NamedTuple):
    """An inside bet: one on a spot that is a small block of the layout."""

    bet: Bet
    spot: Spot
    position: StackPosition


@lru_cache(maxsize=4)
def inside_spots(game: Game) -> list[Inside]:
    """Every inside bet that can be made by itself and is paid in whole chips."""
    if not game.device:
        return []
    inside = []
    for bet in game.opening_bets.values():
        if bet.needs or not whole_odds(bet):
            continue
        for spot in bet.spots:
            if position := _position_of(spot, game.device.layout):
                inside.append(Inside(bet, spot, position))
    return inside


def _position_of(spot: Spot, layout: Sequence[Sequence[Card]]) -> StackPosition | None:
    """Where a stack on a spot stands. None unless one stack can touch all of its boxes."""
    boxes = _boxes_of(spot, layout)
    if len(boxes) < len(spot.faces):
        return None
    rows = sorted({row for row, _ in boxes})
    columns = sorted({column for _, column in boxes})
    is_a_block = len(rows) * len(columns) == len(boxes)
    if not is_a_block or rows[-1] - rows[0] > 1:
        return None
    # Box n has the position 2n + 1, so this is the middle of one box or the line between two.
    row = rows[0] + rows[-1] + 1
    covers_whole_rows = len(columns) == len(layout[0]) and len(columns) > 2
    if covers_whole_rows:
        return StackPosition(row, 0)  # On their outer line.
    if columns[-1] - columns[0] > 1:
        return None
    return StackPosition(row, columns[0] + columns[-1] + 1)


def _boxes_of(spot: Spot, layout: Sequence[Sequence[Card]]) -> list[tuple[int, int]]:
    """The row and column of each of a spot's numbers that is on the layout."""
    boxes = {}
    for row, faces in enumerate(layout):
        for column, face in enumerate(faces):
            if face in spot.faces:
                boxes[face] = (row, column)
    return list(boxes.values())


def whole_odds(bet: Bet) -> int:
    """The chips that one chip on a bet wins, or 0 if that is not one whole number."""
    if not bet.winning_rule or bet.commission:
        return 0
    pay = bet.winning_rule.pays
    if isinstance(pay, Pay) and pay.denominator == 1:
        return int(pay)
    return 0
