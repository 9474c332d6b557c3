"""The stages of a round whose positions are few enough to be listed, decision by decision."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from certification.counting.card_rows import (
    Array,
    CardRows,
    count_type,
    deal_on,
    stock_of,
)
from certification.counting.positions import (
    MOST_POSITIONS,
    Positions,
    all_positions,
    deal_count,
    row_of,
)
from certification.counting.row_codes import RowCodes
from certification.methods.deal_rows import rows_in_all, rows_of_each
from certification.methods.refusal import UnsuitedError
from certification.methods.staged.stages import PlayerTurn, Stage, Staging
from rules.equipment.cards import Cards
from rules.model.game import Game
from rules.model.steps import Deal, Decision


@dataclass(frozen=True)
class FirstStage:
    """A stage with none before it."""

    decision: Decision | None
    positions: Positions

    def sum_back(self, worth: Array) -> Array:
        raise AssertionError("No stage comes before the first.")

    def carry_forward(self, arrivals: Array) -> Array:
        raise AssertionError("No stage comes before the first.")


@dataclass(frozen=True)
class _LaterStage:
    """A stage, and the links by which its positions follow from those of the stage before."""

    decision: Decision | None
    positions: Positions
    # For each link: a position of the stage before, one of this, and the ways between them.
    parent: Array
    child: Array
    ways: Array

    def sum_back(self, worth: Array) -> Array:
        return _summed_by(self.parent, worth[self.child] * self.ways)

    def carry_forward(self, arrivals: Array) -> Array:
        number_type = self.positions.rows.ways.dtype
        return _summed_by(self.child, arrivals.astype(number_type)[self.parent] * self.ways)


class ListedStaging(Staging):
    """Lists every position at each turn: from the start of the round, or from `start`."""

    def __init__(
        self, game: Game, turns: Sequence[PlayerTurn], start: Positions | None = None
    ) -> None:
        self._game = game
        self._turns = turns
        self._start = start

    @cached_property
    def stages(self) -> list[Stage]:
        first_turn, *later_turns = self._turns
        positions = self._start
        if positions is None:
            positions = all_positions(self._game, first_turn.seen)
        if positions is None:
            raise UnsuitedError
        stages: list[Stage] = [FirstStage(first_turn.decision, positions)]
        for turn in later_turns:
            stages.append(self._stage_after(stages[-1].positions, turn))
        return stages

    def _stage_after(self, before: Positions, turn: PlayerTurn) -> _LaterStage:
        """Deals on from each position, and merges those that come to hold the same cards."""
        game = self._game
        stock = stock_of(game.shoe)
        new_deals = turn.seen[len(before.deals) :]
        rows_for_each = rows_in_all(stock, new_deals)
        if len(before) * rows_for_each > MOST_POSITIONS:
            raise UnsuitedError

        number_type = count_type(deal_count(game, new_deals))
        once_each = CardRows(before.rows.cards, np.ones(len(before), number_type))
        links, parent = deal_on(stock, once_each, rows_of_each(stock, new_deals))
        codes = RowCodes(game, turn.seen).least(links.cards)
        _, examples, child = np.unique(codes, return_index=True, return_inverse=True)

        ways_before: Array = before.rows.ways.astype(count_type(deal_count(game, turn.seen)))
        ways = _summed_by(child, ways_before[parent] * links.ways)
        positions = Positions(turn.seen, CardRows(links.cards[examples], ways))
        return _LaterStage(turn.decision, positions, parent, child, links.ways)


def only_position(deals: tuple[Deal, ...], cards: Cards) -> Positions:
    """The one position in which these deals brought these real cards."""
    row = np.array([row_of(deals, cards)], np.int8)
    return Positions(deals, CardRows(row, np.ones(1, np.int64)))


def _summed_by(positions: Array, amounts: Array) -> Array:
    """The sum for each position, where `positions[link]` says whose `amounts[link]` is."""
    sums = np.zeros(positions.max() + 1, dtype=amounts.dtype)
    np.add.at(sums, positions, amounts)
    return sums
