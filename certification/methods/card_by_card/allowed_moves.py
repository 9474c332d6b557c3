"""The moves that the rules allow a hand, by its set of cards and how it came by them."""

from collections import defaultdict
from typing import NamedTuple

import numpy as np

from certification.counting.card_rows import Array
from certification.counting.facts import Facts, Test
from certification.methods.card_by_card.card_sets import CardSets
from certification.methods.card_by_card.classes import Classes, HandClass, Reading, classify
from certification.methods.card_by_card.shape import TurnShape
from certification.methods.refusal import cannot_count
from rules.model.choices import Play
from rules.model.moves import Move, is_left_after
from rules.rankings.matchers import Score
from rules.rankings.points import BUST_STRENGTH
from rules.rankings.values import Count


class History(NamedTuple):
    """What matters about how a hand came by its cards."""

    lasting_moves: Play = ()
    # The points of the card that it was split from, or of another that no rule tells from it.
    split_from: int | None = None


class AllowedMoves:
    """The moves of every hand, against shown cards that the rules do not tell apart."""

    def __init__(self, shape: TurnShape, sets: CardSets, shown_tests: frozenset[Test]) -> None:
        """`shown_tests` are those that the dealer's shown cards pass."""
        self.shape = shape
        self.sets = sets
        self.shown_tests = shown_tests
        self._classes: dict[int | None, Classes] = {}
        self._moves_of_class: dict[History, list[list[Move]]] = {}

    def classes(self, history: History) -> Classes:
        """What the rules can tell of each set, in a hand with this history."""
        if history.split_from not in self._classes:
            player = self.shape.player
            matchers = self.shape.matchers_of(player)
            classes = classify(self.sets, player, matchers, history.split_from)
            self._classes[history.split_from] = classes
        return self._classes[history.split_from]

    def history(self, made: Play, split_from: int | None) -> History:
        """The history of a hand that has made some moves, perhaps from a card of these points."""
        lasting_moves = self.shape.game.lasting_moves(made)
        if split_from is None:
            return History(lasting_moves)
        told_by = [
            test
            for test in self.shape.matchers_of(self.shape.player)
            if isinstance(test, Score) and test.of is Count.SPLIT
        ]

        def answers(points: int) -> list[bool]:
            return [test.low <= points <= test.high for test in told_by]

        every_card = self.sets.kinds.points.tolist()
        alike = next(points for points in every_card if answers(points) == answers(split_from))
        return History(lasting_moves, alike)

    def classes_by_move(self, history: History) -> dict[Move, Array]:
        """For each move but a split, whether each class may make it. In order of preference."""
        moves_of_class = self.by_class(history)
        by_move: dict[Move, Array] = defaultdict(lambda: np.zeros(len(moves_of_class), bool))
        for number, moves in enumerate(moves_of_class):
            for move in moves:
                by_move[move][number] = True
        in_order = sorted(by_move, key=preference)
        return {move: by_move[move] for move in in_order if not move.splits}

    def by_class(self, history: History) -> list[list[Move]]:
        """For each class, the moves that its conditions allow, whether or not it is a pair."""
        if history not in self._moves_of_class:
            classes = self.classes(history).all
            self._moves_of_class[history] = [self._moves_of(history, hand) for hand in classes]
        return self._moves_of_class[history]

    def _moves_of(self, history: History, hand_class: HandClass) -> list[Move]:
        moves, *others = [self._allowed(history, reading) for reading, _ in hand_class]
        if any(other != moves for other in others):
            raise cannot_count(self.shape.bet, "a move turns on ranks or suits that count alike")
        return moves

    def _allowed(self, history: History, reading: Reading) -> list[Move]:
        turn, made = self.shape.turn, history.lasting_moves
        facts = Facts(reading.passed | self.shown_tests)
        if reading.strength == BUST_STRENGTH or any(facts.satisfy(end, made) for end in turn.until):
            return []
        moves = []
        for move in turn.moves.values():
            if is_left_after(made, move) and facts.satisfy(move.when, made):
                is_free = move.free_when and facts.satisfy(move.free_when, made)
                moves.append(move.free_form if is_free else move)
        return moves

    def of_set(self, history: History, number: int) -> list[Move]:
        """As `by_class`, for one set."""
        return self.by_class(history)[self.classes(history).of_set[number]]

    def split_of(self, history: History, number: int) -> Move | None:
        return next((move for move in self.of_set(history, number) if move.splits), None)


def preference(move: Move) -> tuple[int, bool, bool, str]:
    """Of moves that are worth the same, the first in this order is best: it risks the least."""
    return move.wager, move.takes_a_card, move.gives_up, move.name
