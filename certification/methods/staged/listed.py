"""The method for rounds whose positions are few enough to be listed, decision by decision."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from math import prod

import numpy as np

from certification.counting.card_rows import (
    Array,
    Draws,
    count_type,
    deal_on,
    draw,
    row_count,
    stock_of,
)
from certification.counting.positions import MOST_POSITIONS, Positions, all_positions, deal_count
from certification.counting.questions import Questions
from certification.counting.row_codes import RowCodes
from certification.methods.refusal import too_large
from certification.methods.staged import exhaustive
from certification.methods.staged import hidden_hand as sweep
from certification.methods.staged.stages import Method, Stage, Tallied
from certification.resources import Resources
from rules.model.bets import Bet
from rules.model.game import Game
from rules.model.steps import Deal, Decision


@dataclass(frozen=True)
class ListedStage:
    """Position `child[n]` follows from `parent[n]` of the stage before, in `ways[n]` ways."""

    decision: Decision | None
    positions: Positions
    parent: Array = field(default_factory=lambda: np.zeros(0, np.int64))
    child: Array = field(default_factory=lambda: np.zeros(0, np.int64))
    ways: Array = field(default_factory=lambda: np.zeros(0, np.int64))

    def lift(self, worth: Array) -> Array:
        return _summed(self.parent, worth[self.child] * self.ways)

    def spread(self, reach: Array) -> Array:
        kind = self.positions.draws.ways.dtype
        return _summed(self.child, reach.astype(kind)[self.parent] * self.ways)


def _summed(into: Array, amounts: Array) -> Array:
    sums = np.zeros(into.max() + 1, dtype=amounts.dtype)
    np.add.at(sums, into, amounts)
    return sums


class ListedMethod(Method):
    """`seen` has the deals that the player has seen at each decision."""

    def __init__(
        self,
        game: Game,
        seen: Sequence[tuple[Decision | None, Sequence[Deal]]],
        effort: int,
        resources: Resources,
        start: Positions | None = None,
    ) -> None:
        self._game = game
        self._seen = seen
        self._effort = effort
        self._resources = resources
        self._start = start

    @cached_property
    def stages(self) -> list[ListedStage]:
        (decision, deals), *later = self._seen
        first = self._start or all_positions(self._game, deals)
        if first is None:
            raise too_large(self._game)
        stages = [ListedStage(decision, first)]
        for decision, deals in later:
            stages.append(self._after(stages[-1].positions, decision, tuple(deals)))
        return stages

    def ending(self, bets: Sequence[Bet]) -> Tallied:
        return tallied(self._game, self.stages, bets, self._effort, self._resources)

    def _after(
        self, before: Positions, decision: Decision | None, deals: tuple[Deal, ...]
    ) -> ListedStage:
        """Positions that hold the same cards, in whatever order they came, are merged."""
        game, stock, new = self._game, stock_of(self._game.shoe), deals[len(before.deals) :]
        if len(before) * prod(row_count(stock, deal.cards) for deal in new) > MOST_POSITIONS:
            raise too_large(game)
        start = Draws(before.draws.cards, np.ones(len(before), np.int64))
        (cards, ways), parent = deal_on(stock, start, [draw(stock, n.cards).cards for n in new])
        keys = RowCodes(game, deals).least(cards)
        _, examples, child = np.unique(keys, return_index=True, return_inverse=True)
        reach: Array = before.draws.ways.astype(count_type(deal_count(game, deals)))
        positions = Positions(deals, Draws(cards[examples], _summed(child, reach[parent] * ways)))
        return ListedStage(decision, positions, parent, child, ways)


def tallied(
    game: Game, stages: Sequence[Stage], bets: Sequence[Bet], effort: int, resources: Resources
) -> Tallied:
    questions, known = Questions.asked_by(game, bets), stages[-1].positions
    hidden = [deal for deal in needed_deals(game, questions) if not _among(deal, known.deals)]
    if any(hand.draws for hand in questions.hands):
        raise too_large(game)
    round = game, questions, known, hidden, effort
    if tally := sweep.count(*round) or exhaustive.count(*round, resources):
        return Tallied(game, stages, tally)
    raise too_large(game)


def _among(deal: Deal, deals: Iterable[Deal]) -> bool:
    return any(d.to == deal.to and d.start <= deal.start < d.start + d.cards for d in deals)


def needed_deals(game: Game, questions: Questions) -> list[Deal]:
    return [deal for deal in game.deals if any(hand.takes(deal) for hand in questions.hands)]
