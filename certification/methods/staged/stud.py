"""The stage and the ending for a seen hand against a large hidden one. The count is compiled."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import pairwise
from typing import TYPE_CHECKING

import numpy as np

from certification.counting.card_rows import Array, CardRows
from certification.counting.grading import grade
from certification.counting.positions import Positions, own_hand
from certification.counting.questions import Questions
from certification.counting.tally import Column, Tally
from certification.methods.method import Way
from certification.methods.refusal import UnsuitedError
from certification.methods.staged.hidden_hand import GradedSide, grade_side, result_codes
from certification.methods.staged.listed import FirstStage
from certification.methods.staged.stages import Staging
from certification.methods.staged.stud_shape import StudShape
from certification.methods.staged.tallied import Tallied
from certification.resources import Resources
from rules.model.bets import Bet
from rules.model.game import Game
from rules.model.steps import Deal

if TYPE_CHECKING:
    from certification.methods.compiled.classes import Classes

_MOST_COUNTS = 200_000_000
# Each core adds every hidden hand to a table of its own, so more than these gain nothing.
_MOST_CORES = 8


class StudStaging(Staging):
    """One stage, with a position for each class of the player's hands and each card shown."""

    slow = True
    way = Way.STUD

    def __init__(self, game: Game, shape: StudShape, resources: Resources) -> None:
        self.shape = shape
        self._game = game
        self._resources = resources

    @cached_property
    def stages(self) -> list[FirstStage]:
        if self.shape.shown:
            rows = self._with_each_shown_card()
        else:
            rows = CardRows(self._classes.deck[self._own.cards], self._own.ways)
        return [FirstStage(self.shape.decision, Positions(self.shape.turn.seen, rows))]

    def ending(self, bets: Sequence[Bet]) -> Tallied:
        """Counts the hidden hands against each position, for bets that have this same shape."""
        positions = self.stages[0].positions
        columns = self._columns(Questions.asked_by(self._game, bets))
        return Tallied(self._game, self.stages, Tally(positions, tuple(columns)))

    @cached_property
    def _classes(self) -> "Classes":
        from certification.methods.compiled.classes import find_classes

        most_cards = max(self.shape.own.cards, self.shape.hidden_size)
        return find_classes(self._game, most_cards, self._resources)

    @cached_property
    def _own(self) -> CardRows:
        """One of the player's hands for each class, the weakest first if the game ranks it.

        Its cards are places in the deck of `_classes`.
        """
        examples = self._classes.examples[self.shape.own.cards]
        cards = self._classes.deck[examples.cards]
        hand = own_hand(self._game, Positions((self.shape.own,), CardRows(cards, examples.ways)))
        if hand is None:
            return examples
        strengths = grade(hand, cards, []).strengths
        order = np.argsort(strengths, kind="stable")
        return CardRows(examples.cards[order], examples.ways[order])

    @property
    def _cards_left(self) -> int:
        """The number of cards that are not the player's, any of which can be shown."""
        return len(self._classes.deck) - self.shape.own.cards

    def _with_each_shown_card(self) -> CardRows:
        deck = self._classes.deck
        hands, ways = self._own
        is_left = np.ones((len(hands), len(deck)), dtype=bool)
        np.put_along_axis(is_left, hands, False, axis=1)
        # Laid out by [card, position], since the millions of rows are read a column at a time.
        cards = np.empty((self.shape.own.cards + 1, len(hands) * self._cards_left), np.int8)
        cards[:-1] = deck[hands].T.repeat(self._cards_left, axis=1)
        cards[-1] = np.broadcast_to(deck, is_left.shape)[is_left]
        return CardRows(cards.T, ways.astype(np.int32).repeat(self._cards_left))

    def _columns(self, questions: Questions) -> Iterator[Column]:
        from certification.methods.compiled.stud import HiddenHands, SeenHands, count_showdowns

        hidden_rows = self._classes.examples[self.shape.hidden_size]
        seen = self._graded(questions, self._own.cards, self.shape.own)
        hidden = self._graded(questions, hidden_rows.cards, self.shape.hidden)
        hidden_codes, kind_of_row = np.unique(hidden.codes, return_inverse=True)
        codes = np.add.outer(hidden_codes, result_codes(questions, seen)).ravel().tolist()
        is_weakest_first = (np.diff(seen.strengths) >= 0).all()
        number_of_counts = len(codes) * len(self._own.cards) * self._cards_left
        if number_of_counts > _MOST_COUNTS or not is_weakest_first:
            raise UnsuitedError

        seen_hands = SeenHands(self._own.cards, seen.strengths)
        hidden_hands = HiddenHands(
            hidden_rows.cards, hidden_rows.ways, kind_of_row, hidden.strengths
        )
        resources = replace(self._resources, cores=min(self._resources.cores, _MOST_CORES))
        counts = count_showdowns(self._classes, seen_hands, hidden_hands, resources)
        if not self.shape.shown:
            # Each hidden hand was counted once for each of its cards that might be shown.
            counts = counts.sum(axis=3, keepdims=True) // self.shape.hidden_size
        return _in_runs(questions, seen.codes, codes, counts.reshape(len(codes), -1))

    def _graded(self, questions: Questions, rows: Array, deal: Deal) -> GradedSide:
        """Grades the hands that take a deal. `rows` are places in the deck, by [row, card]."""
        cards = self._classes.deck[rows]
        held = {hand.name: cards for hand in questions.hands if hand.takes(deal)}
        return grade_side(questions, held, len(rows))


def _in_runs(
    questions: Questions, seen_codes: Array, codes: Sequence[int], counts: Array
) -> Iterator[Column]:
    """Cuts the counts into a column for each run of seen hands with the same facts.

    `seen_codes` has a code for each seen hand. Those are in order of strength, so that runs are
    long. `counts` is by [code, position], where `codes` are of the hidden hand and the result.
    """
    positions_for_a_hand = counts.shape[1] // len(seen_codes)
    changes = np.flatnonzero(np.diff(seen_codes)) + 1
    for start, stop in pairwise([0, *changes, len(seen_codes)]):
        rows = slice(start * positions_for_a_hand, stop * positions_for_a_hand)
        for code, column in zip(codes, counts[:, rows], strict=True):
            if column.any():
                yield Column(questions.decode(int(seen_codes[start]) + code), rows, column)
