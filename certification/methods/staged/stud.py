"""The method for a seen hand against a large hidden one, of which one card may be shown."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import pairwise
from math import comb, prod
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from certification.counting.card_rows import Array, Draws
from certification.counting.grading import grade
from certification.counting.positions import Positions, own_hand
from certification.counting.questions import Questions
from certification.counting.symmetry import card_swaps
from certification.counting.tally import Column, Tally
from certification.methods.refusal import too_large
from certification.methods.staged.hidden_hand import (
    MOST_HIDDEN,
    compared_strengths,
    faces_one_hidden_hand,
)
from certification.methods.staged.listed import ListedStage, needed_deals, tallied
from certification.methods.staged.stages import Method, Tallied
from certification.resources import Resources
from rules.model.bets import Bet
from rules.model.game import Game
from rules.model.steps import Deal, Decision

if TYPE_CHECKING:
    from certification.methods.compiled.classes import Classes

MOST_CARDS, MOST_STUD_POSITIONS, MOST_COUNTS = 6, 14_000_000, 200_000_000


# Each core adds every hidden hand to a table of its own, so more than these gain nothing.
_MOST_CORES = 8


class StudShape(NamedTuple):
    decision: Decision | None
    own: Deal
    shown: Deal | None
    hidden: Deal

    @property
    def far_size(self) -> int:
        return self.hidden.cards + bool(self.shown)


def stud_shape(
    game: Game, bets: Sequence[Bet], seen: Sequence[tuple[Decision | None, Sequence[Deal]]]
) -> StudShape | None:
    """None where the round has another shape."""
    questions, (decision, deals) = Questions.asked_by(game, bets), seen[0]
    hidden = [deal for deal in needed_deals(game, questions) if deal not in deals]
    if len(seen) > 1 or len(hidden) != 1 or game.draws or max(game.shoe.copies.values()) > 1:
        return None
    far = [hand for hand in questions.hands if hand.takes(hidden[0])]
    near = [hand for hand in questions.hands if hand not in far]
    own = [deal for deal in deals if not far[0].takes(deal)]
    shown = [deal for deal in deals if deal not in own]
    if len(own) != 1 or sum(deal.cards for deal in shown) > 1:
        return None
    left = game.shoe.size - own[0].cards
    positions = comb(game.shoe.size, own[0].cards) // len(card_swaps(game)) * left
    fits = (
        faces_one_hidden_hand(questions, far)
        and not any(hand.takes(deal) for hand in near for deal in shown)
        and MOST_HIDDEN < far[0].size <= MOST_CARDS
        and own[0].cards <= MOST_CARDS
        and positions <= MOST_STUD_POSITIONS
    )
    return StudShape(decision, own[0], next(iter(shown), None), hidden[0]) if fits else None


class StudMethod(Method):
    slow = True

    def __init__(self, game: Game, shape: StudShape, effort: int, resources: Resources) -> None:
        self._game = game
        self._shape = shape
        self._effort = effort
        self._resources = resources

    @cached_property
    def _classes(self) -> "Classes":
        from certification.methods.compiled.classes import find_classes

        most = max(self._shape.own.cards, self._shape.far_size)
        return find_classes(self._game, most, self._resources)

    @cached_property
    def _own(self) -> Draws:
        """One hand of each class, the weakest first if the game ranks it."""
        cards, ways = self._classes.examples[self._shape.own.cards]
        held = Positions((self._shape.own,), Draws(self._classes.deck[cards], ways))
        hand = own_hand(self._game, held)
        strengths = grade(hand, held.draws.cards, [])[0] if hand else np.zeros(len(cards))
        order = np.argsort(strengths, kind="stable")
        return Draws(cards[order], ways[order])

    @cached_property
    def stages(self) -> list[ListedStage]:
        (decision, own, shown, _), (cards, ways), deck = self._shape, self._own, self._classes.deck
        if not shown:
            return [ListedStage(decision, Positions((own,), Draws(deck[cards], ways)))]
        left = np.ones((len(cards), len(deck)), dtype=bool)
        np.put_along_axis(left, cards, False, axis=1)
        others = len(deck) - own.cards
        rows = np.empty((own.cards + 1, len(cards) * others), np.int8)
        rows[:-1], rows[-1] = (
            deck[cards].T.repeat(others, axis=1),
            np.broadcast_to(deck, left.shape)[left],
        )
        return [
            ListedStage(
                decision,
                Positions((own, shown), Draws(rows.T, ways.astype(np.int32).repeat(others))),
            )
        ]

    def ending(self, bets: Sequence[Bet]) -> Tallied:
        game, (decision, own, shown, _) = self._game, self._shape
        if stud_shape(game, bets, [(decision, [own, *filter(None, [shown])])]) != self._shape:
            return tallied(game, self.stages, bets, self._effort, self._resources)
        return Tallied(game, self.stages, self._sweep(Questions.asked_by(game, bets)))

    def _graded(self, questions: Questions, cards: Array, deal: Deal) -> tuple[Array, str, Array]:
        """The codes of the hands that take a deal, the one that is compared, and its strengths."""
        held = {
            hand.name: self._classes.deck[cards] for hand in questions.hands if hand.takes(deal)
        }
        codes, strengths = questions.grade(held, len(cards))
        return codes, *compared_strengths(questions, strengths, len(cards))

    def _sweep(self, questions: Questions) -> Tally:
        from certification.methods.compiled.stud import HiddenHands, SeenHands, count_showdowns

        shape, classes, own = self._shape, self._classes, self._own.cards
        cards, ways = classes.examples[shape.far_size]
        near_codes, name, ours = self._graded(questions, own, shape.own)
        far_codes, _, theirs = self._graded(questions, cards, shape.hidden)
        kinds, kind_of = np.unique(far_codes, return_inverse=True)
        size = (len(kinds), 3, len(own), len(classes.deck) - shape.own.cards)
        if prod(size) > MOST_COUNTS or (np.diff(ours) < 0).any():
            raise too_large(self._game)
        seen = SeenHands(own, ours)
        hidden = HiddenHands(cards, ways, kind_of, theirs)
        resources = replace(self._resources, cores=min(self._resources.cores, _MOST_CORES))
        counts = count_showdowns(classes, seen, hidden, resources)
        if not shape.shown:
            counts = counts.sum(axis=3, keepdims=True) // shape.far_size
        signs = [questions.sign_code(name, sign) for sign in (1, 0, -1)]
        codes = [kind + sign for kind in kinds.tolist() for sign in signs]
        columns = _in_runs(questions, near_codes, codes, counts.reshape(len(codes), -1))
        return Tally(self.stages[0].positions, tuple(columns))


def _in_runs(
    questions: Questions, near_codes: Array, codes: Sequence[int], counts: Array
) -> Iterator[Column]:
    """The seen hands are in order of strength, so those with the same facts lie together."""
    each = counts.shape[1] // len(near_codes)
    for start, stop in pairwise([0, *(np.flatnonzero(np.diff(near_codes)) + 1), len(near_codes)]):
        rows = slice(start * each, stop * each)
        for code, column in zip(codes, counts[:, rows], strict=True):
            if column.any():
                yield Column(questions.decode(int(near_codes[start]) + code), rows, column)
