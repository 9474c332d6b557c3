"""Finds the cards and the moves that keep a goal within a hand's reach."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import assert_never

from rules.model.moves import Move
from trainer.dealing.stacking.chart import Chart
from trainer.dealing.stacking.counting import CardKind, Counting
from trainer.dealing.stacking.dealer_positions import DealerPosition
from trainer.dealing.stacking.positions import Position


class Latitude(Enum):
    """How far from the chart a player may go, to bring a case about."""

    BY_THE_CHART = auto()
    WITH_SLIPS = auto()
    ANY_MOVE = auto()

    def moves(self, chart: Chart, position: Position) -> list[Move]:
        """The moves that it allows, the best first."""
        if position.is_finished:
            return []
        match self:
            case Latitude.BY_THE_CHART:
                return chart.moves(position)[:1]
            case Latitude.WITH_SLIPS:
                return chart.human_moves(position)
            case Latitude.ANY_MOVE:
                return chart.moves(position)
            case _:
                assert_never(self)


class DealerSteering:
    """The ways for the dealer's hand to pass through a position that meets a goal."""

    def __init__(self, counting: Counting, goal: Callable[[DealerPosition], bool]) -> None:
        self._counting = counting
        self._goal = goal
        self._in_reach: dict[DealerPosition, bool] = {}

    def is_met(self, position: DealerPosition) -> bool:
        return position.is_dealt and self._goal(position)

    def is_in_reach(self, position: DealerPosition) -> bool:
        if position not in self._in_reach:
            in_reach = self.is_met(position) or any(map(self.is_in_reach, position.after_cards))
            self._in_reach[position] = in_reach
        return self._in_reach[position]

    def cards_for(self, position: DealerPosition) -> list[CardKind]:
        following = zip(self._counting.kinds, position.after_cards, strict=True)
        return [kind for kind, after in following if self.is_in_reach(after)]


class PlayerSteering:
    """The ways for a player's hand to pass through a position that meets a goal."""

    def __init__(self, chart: Chart, goal: Callable[[Position], bool], latitude: Latitude) -> None:
        self._chart = chart
        self._goal = goal
        self._latitude = latitude
        self._in_reach: dict[Position, bool] = {}

    def is_met(self, position: Position) -> bool:
        return not position.awaits_a_card and self._goal(position)

    def is_in_reach(self, position: Position) -> bool:
        if position not in self._in_reach:
            if position.awaits_a_card:
                in_reach = any(map(self.is_in_reach, position.after_cards))
            else:
                in_reach = self._goal(position) or self.move_for(position) is not None
            self._in_reach[position] = in_reach
        return self._in_reach[position]

    def cards_for(self, following: Sequence[Position]) -> list[CardKind]:
        """The kinds of card that will do, given the position that each would lead to."""
        kinds = zip(self._chart.graph.counting.kinds, following, strict=True)
        return [kind for kind, after in kinds if self.is_in_reach(after)]

    def cards_without_a_split(self, following: Sequence[Position]) -> list[CardKind]:
        """As `cards_for`, less any that would make a pair which can be split."""
        kinds = []
        for kind, after in zip(self._chart.graph.counting.kinds, following, strict=True):
            if self.is_in_reach(after) and not any(move.splits for move in after.after_moves):
                kinds.append(kind)
        return kinds

    def move_for(self, position: Position) -> Move | None:
        """The best move that keeps the goal in reach, of those that the player may make."""
        for move in self._latitude.moves(self._chart, position):
            if any(map(self.is_in_reach, position.after_moves[move])):
                return move
        return None
