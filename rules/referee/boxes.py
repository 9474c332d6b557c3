"""The player's hands in a turn, and what each move does to them.

A box is one hand with the money that is on it. A seat has one, until it splits.
"""

from typing import NamedTuple

from rules.basics.money import Cents
from rules.equipment.cards import Card
from rules.model.choices import Play
from rules.model.moves import Move
from rules.model.steps import Turn


class Stake(NamedTuple):
    """Money on a hand: the player's own, and the house's, which wins but cannot be lost."""

    paid: Cents
    free: Cents = 0

    @property
    def total(self) -> Cents:
        return self.paid + self.free

    def plus(self, amount: Cents, *, is_free: bool) -> "Stake":
        if is_free:
            return Stake(self.paid, self.free + amount)
        return Stake(self.paid + amount, self.free)


class Box(NamedTuple):
    """One of the player's hands, with its stake and its moves."""

    cards: tuple[Card, ...]
    # What it began with, and that with all that moves have added.
    first_stake: Stake
    stake: Stake
    # A hand that came of a split starts with that move, in its free form if its stake is free.
    moves: Play = ()
    is_split: bool = False
    awaits_a_card: bool = False


class Boxes(NamedTuple):
    """The player's hands in the order of play, and how far play has come."""

    all: tuple[Box, ...]
    # The number of hands that are finished. The next is the one in play.
    finished: int = 0
    # Whether the peek found its hand, so that no move was made.
    cut_short: bool = False

    @property
    def in_play(self) -> Box | None:
        if self.finished == len(self.all):
            return None
        return self.all[self.finished]

    def changed(self, *boxes: Box) -> "Boxes":
        """The hands with these in place of the one in play."""
        before, after = self.all[: self.finished], self.all[self.finished + 1 :]
        return Boxes((*before, *boxes, *after), self.finished)

    def one_more_finished(self) -> "Boxes":
        return Boxes(self.all, self.finished + 1)


def first_box(cards: tuple[Card, ...], stake: Cents) -> Box:
    return Box(cards, Stake(stake), Stake(stake))


def boxes_after_card(boxes: Boxes, dealt: tuple[Card, ...]) -> Boxes:
    box = boxes.all[boxes.finished]
    return boxes.changed(box._replace(cards=box.cards + dealt, awaits_a_card=False))


def boxes_after_move(turn: Turn, boxes: Boxes, move: Move) -> Boxes:
    box = boxes.all[boxes.finished]
    if move.splits:
        return boxes.changed(*_split(turn, box, move))
    added = most_to_add(box, move) if move.amount is None else move.amount
    moved = box._replace(
        stake=box.stake.plus(added, is_free=move.is_free),
        moves=(*box.moves, move),
        awaits_a_card=move.takes_a_card,
    )
    if move.ends_the_hand:
        return boxes.changed(moved).one_more_finished()
    return boxes.changed(moved)


def most_to_add(box: Box, move: Move) -> Cents:
    return move.adds * box.stake.total


def _split(turn: Turn, box: Box, move: Move) -> tuple[Box, Box]:
    """The first card keeps the hand's stake, and the second gets a new one."""
    first_card, second_card = box.cards
    moves_kept = box.moves if box.is_split else (turn.moves[move.word],)
    kept = Box((first_card,), box.stake, box.stake, moves_kept, is_split=True, awaits_a_card=True)
    stake = Stake(0).plus(box.stake.total, is_free=move.is_free)
    new = Box((second_card,), stake, stake, (move,), is_split=True, awaits_a_card=True)
    return kept, new
