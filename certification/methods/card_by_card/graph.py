"""Every position that one of the player's hands can come to, and where each move leads from it.

A position is a set of cards with a history. It is open if the player has a move to choose there,
and otherwise settled. No pay and no chance enters into the graph, so it serves for any of the
dealer's shown cards that the rules do not tell apart.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from certification.counting.card_rows import Array
from certification.counting.facts import Test
from certification.methods.card_by_card.allowed_moves import AllowedMoves, History, preference
from certification.methods.card_by_card.card_sets import NONE, CardSets
from certification.methods.card_by_card.shape import TurnShape
from certification.methods.refusal import cannot_count
from rules.model.moves import Move

_MOST_HISTORIES = 64


class Layer(NamedTuple):
    """One move, from positions that all have one history and one number of cards."""

    move: Move
    # Its edges, of which no two start at one position.
    edges: slice


class Pair(NamedTuple):
    """A pair that may be split as it is dealt."""

    kind: int
    position: int
    move: Move
    # 2 where it cannot be split again.
    most_hands: int
    # [kind]: the position after a second card, or NONE. For the hand that keeps the first stake,
    # and for each of the others. They are the same unless the others' stakes are free.
    kept: Array
    new: Array


class Graph:
    """The positions of a hand, numbered, with an edge for each move that is open at each."""

    def __init__(self, shape: TurnShape, sets: CardSets, shown_tests: frozenset[Test]) -> None:
        """`shown_tests` are those that the dealer's shown cards pass."""
        self.shape = shape
        self.sets = sets
        self.shown_tests = shown_tests
        self.allowed = AllowedMoves(shape, sets, shown_tests)
        self.histories: list[History] = []
        self._open_classes: dict[History, Array] = {}

        dealt = sets.of_size(shape.player.size)
        start_codes = self._arriving(History(), dealt)
        pairs = self._pairs(dealt)
        second_cards = [codes for pair in pairs for codes in (pair.kept, pair.new)]
        first_codes = np.concatenate([start_codes, self._settled(History(), dealt), *second_cards])
        self._codes, edges = self._explore(first_codes)

        # [position]
        history_numbers, within_history = np.divmod(self._codes, 2 * len(sets))
        self.history_of: Array = history_numbers
        self.set_of: Array = within_history % len(sets)
        self.is_open: Array = within_history >= len(sets)
        # The positions as dealt, and the same cards settled at once, as they are after a peek.
        self.starts = self._positions(start_codes)
        self.unplayed = self._positions(self._settled(History(), dealt))
        self.pairs = [self._renumbered(pair) for pair in pairs]
        self._lay_out(edges)

    def position(self, history: History, number: int) -> int:
        """The position of a hand that has come to one set."""
        return int(self._positions(self._arriving(history, np.array([number])))[0])

    def allows(self, position: int, move: Move) -> bool:
        """Whether a move's conditions hold at a position."""
        history = self.histories[self.history_of[position]]
        return move in self.allowed.of_set(history, self.set_of[position])

    def edges_at(self, position: int) -> dict[Move, int]:
        """The edge of each move that is open at a position, the preferred first."""
        edges = zip(self.moves, self.edge_of[position].tolist(), strict=True)
        return {move: edge for move, edge in edges if edge != NONE}

    # While the graph is built, a position goes by a code, made of its history and its set.

    def _settled(self, history: History, numbers: Array) -> Array:
        if history not in self.histories:
            if len(self.histories) == _MOST_HISTORIES:
                raise cannot_count(self.shape.bet, "its moves can follow in too many ways")
            self.histories.append(history)
        return np.asarray(2 * len(self.sets) * self.histories.index(history) + numbers)

    def _arriving(self, history: History, numbers: Array) -> Array:
        """The codes of hands that have just come to some sets. A set of NONE stays NONE."""
        if history not in self._open_classes:
            has_a_choice = [
                any(not move.stands and not move.splits for move in moves)
                for moves in self.allowed.by_class(history)
            ]
            self._open_classes[history] = np.array(has_a_choice)
        is_open = self._open_classes[history][self.allowed.classes(history).of_set[numbers]]
        codes = self._settled(history, numbers) + len(self.sets) * is_open
        return np.where(numbers == NONE, NONE, codes)

    def _positions(self, codes: Array) -> Array:
        return np.where(codes == NONE, NONE, np.searchsorted(self._codes, codes))

    def _pairs(self, dealt: Array) -> list[Pair]:
        """The pairs that may be split, with codes in place of positions."""
        pairs = []
        for number in dealt[self.sets.counts[dealt].max(axis=1) == 2].tolist():
            move = self.allowed.split_of(History(), number)
            if move and move.can_be_made:
                pairs.append(self._pair(number, move))
        return pairs

    def _pair(self, number: int, move: Move) -> Pair:
        sets, most_hands = self.sets, self.shape.turn.most_hands
        kind = int(sets.counts[number].argmax())
        points = int(sets.kinds.points[kind])
        kept = self.allowed.history((self.shape.turn.moves[move.word],), points)
        new = self.allowed.history((move,), points)
        splits_again = {self.allowed.split_of(history, number) for history in (kept, new)}
        if splits_again == {None}:
            most_hands = 2
        elif splits_again != {move} and most_hands > 2:
            raise cannot_count(self.shape.bet, "a pair is split again on other terms than at first")
        with_second_card = sets.children[sets.children[0, kind]]
        return Pair(
            kind=kind,
            position=int(self._arriving(History(), np.array([number]))[0]),
            move=move,
            most_hands=most_hands,
            kept=self._arriving(kept, with_second_card),
            new=self._arriving(new, with_second_card),
        )

    def _renumbered(self, pair: Pair) -> Pair:
        return pair._replace(
            position=int(np.searchsorted(self._codes, pair.position)),
            kept=self._positions(pair.kept),
            new=self._positions(pair.new),
        )

    def _explore(self, codes: Array) -> tuple[Array, list["_Edges"]]:
        """Goes on from hands of one size, a card at a time. Gives every code, and the edges."""
        found, edges = [], []
        codes = np.unique(codes[codes != NONE])
        while len(codes):
            found.append(codes)
            longer = [np.zeros(0, np.int64)]
            for some in self._edges_from(codes):
                edges.append(some)
                if some.move.takes_a_card:
                    longer.append(some.targets[some.targets != NONE])
                else:
                    found.append(some.targets[:, 0])
            codes = np.unique(np.concatenate(longer))
        return np.unique(np.concatenate(found)), edges

    def _edges_from(self, codes: Array) -> Iterator["_Edges"]:
        history_numbers, within_history = np.divmod(codes, 2 * len(self.sets))
        is_open = within_history >= len(self.sets)
        for history_number in np.unique(history_numbers[is_open]).tolist():
            history = self.histories[history_number]
            its_own = is_open & (history_numbers == history_number)
            numbers = within_history[its_own] - len(self.sets)
            class_numbers = self.allowed.classes(history).of_set[numbers]
            for move, is_allowed in self.allowed.classes_by_move(history).items():
                rows = is_allowed[class_numbers]
                if rows.any():
                    targets = self._targets(history, move, numbers[rows])
                    yield _Edges(move, codes[its_own][rows], targets)

    def _targets(self, history: History, move: Move, numbers: Array) -> Array:
        after = self.allowed.history((*history.lasting_moves, move), history.split_from)
        if move.takes_a_card:
            return self._arriving(after, self.sets.children[numbers])
        targets = np.full((len(numbers), len(self.sets.kinds)), NONE)
        targets[:, 0] = self._settled(after, numbers)
        return targets

    def _lay_out(self, edges: list["_Edges"]) -> None:
        # The shortest hands come first, and of one position's moves, the one that is preferred.
        self.layers: list[Layer] = []
        start = 0
        for some in edges:
            self.layers.append(Layer(some.move, slice(start, start + len(some.sources))))
            start += len(some.sources)
        no_targets = np.zeros((0, len(self.sets.kinds)), np.int64)
        sources = [no_targets[:, 0], *(some.sources for some in edges)]
        # [edge]: the position that it starts from.
        self.sources = self._positions(np.concatenate(sources))
        # [edge, kind]: where that card leads, or NONE. A move that takes none has one column.
        self.targets = self._positions(np.concatenate([no_targets, *(e.targets for e in edges)]))
        # Every move but a split, the preferred first.
        self.moves = sorted({layer.move for layer in self.layers}, key=preference)
        # [position, place in `moves`]: the edge, or NONE.
        self.edge_of = np.full((len(self.set_of), len(self.moves)), NONE)
        for move, layer in self.layers:
            self.edge_of[self.sources[layer], self.moves.index(move)] = np.r_[layer]


class _Edges(NamedTuple):
    """The edges of one layer, with codes in place of positions."""

    move: Move
    sources: Array
    targets: Array
