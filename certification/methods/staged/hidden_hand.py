"""Counts known hands against one hidden hand, by inclusion and exclusion.

The hidden hands that share no card with the known cards K number the sum, over the subsets S of K,
of (-1)^|S| times the hands that hold S. So no pair of hands is ever looked at.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from typing import NamedTuple

import numpy as np

from certification.counting.card_rows import (
    Array,
    CardRows,
    draw,
    row_count,
    stock_of,
    ways_to_draw,
)
from certification.counting.questions import Questions
from certification.counting.tally import Tally
from certification.methods.deal_rows import orders_among
from certification.methods.staged.remainder import Remainder
from rules.model.conditions import EQUAL, STRONGER, WEAKER
from rules.model.hands import Hand

MOST_HIDDEN_CARDS = 4
_MOST_SUBSETS = 30_000_000
# A set of cards is numbered by writing its cards as digits in this base.
_CARD_BASE = 64
# A win, a tie and a loss for the known hand, in the order that counts are kept.
_SIGNS = (STRONGER, EQUAL, WEAKER)


class GradedSide(NamedTuple):
    """The known or the hidden side of a showdown. Each array has an entry for each row of cards."""

    # The code of the tests that its hands pass.
    codes: Array
    # Of its hand that is compared. With no comparison, all are equal.
    strengths: Array
    # The name of that hand, or "".
    compared: str


def can_count(remainder: Remainder, effort: int) -> bool:
    """Whether the deals that are left complete one small hand, with few enough subsets."""
    hidden_hands = _hidden_hands(remainder)
    if not remainder.hidden or not faces_one_hidden_hand(remainder.questions, hidden_hands):
        return False
    hidden = hidden_hands[0]
    other_cards = sum(deal.cards for deal in remainder.known.deals if not hidden.takes(deal))
    hidden_subsets = row_count(stock_of(remainder.game.shoe), hidden.size) * 2**hidden.size
    known_subsets = len(remainder.known) * 2**other_cards
    is_quick = hidden_subsets + known_subsets <= min(effort, _MOST_SUBSETS)
    return hidden.size <= MOST_HIDDEN_CARDS and is_quick


def count(remainder: Remainder) -> Tally:
    questions = remainder.questions
    known = remainder.known
    stock = stock_of(remainder.game.shoe)
    hidden_hands = _hidden_hands(remainder)
    hidden = hidden_hands[0]
    shown = known.of(hidden.takes)
    others = known.of(lambda deal: not hidden.takes(deal))

    rows = draw(stock, hidden.size)
    hidden_side = grade_side(
        questions, {hand.name: rows.cards for hand in hidden_hands}, len(rows.cards)
    )
    held = {hand.name: known.of(hand.takes) for hand in questions.hands if known.holds(hand)}
    known_side = grade_side(questions, held, len(known))

    counts: dict[int, Array] = defaultdict(lambda: np.zeros(len(known), dtype=np.int64))
    results = result_codes(questions, known_side)
    orders = orders_among(remainder.hidden)
    known_codes = set(known_side.codes.tolist())
    for hidden_code in set(hidden_side.codes.tolist()):
        has_code = hidden_side.codes == hidden_code
        alike = CardRows(rows.cards[has_code], rows.ways[has_code])
        index = _HandsBySubset(stock, alike, hidden_side.strengths[has_code])
        ways_by_result = index.avoiding(shown, others, known_side.strengths)
        for result, ways in zip(results, ways_by_result, strict=True):
            for known_code in known_codes:
                is_such_hand = known_side.codes == known_code
                counts[known_code + hidden_code + result] += np.where(
                    is_such_hand, ways * orders, 0
                )
    return Tally.of(known, questions, counts)


def faces_one_hidden_hand(questions: Questions, hidden_hands: Sequence[Hand]) -> bool:
    """Whether the hidden hands are all of the same cards, and are compared only with seen ones."""
    names = {hand.name for hand in hidden_hands}
    meet_seen_hands = all(len(names.intersection(pair)) == 1 for pair in questions.compared)
    pools = {(hand.places, hand.parts) for hand in hidden_hands}
    return meet_seen_hands and questions.are_of_single_hands and len(pools) == 1


def grade_side(questions: Questions, cards: Mapping[str, Array], rows: int) -> GradedSide:
    """Grades one side's hands. `cards` has each hand's cards, by [row, card]."""
    codes, strengths = questions.grade(cards, rows)
    for pair in questions.compared:
        for name in pair:
            if name in strengths:
                return GradedSide(codes, strengths[name], name)
    return GradedSide(codes, np.zeros(rows, dtype=np.int64), "")


def result_codes(questions: Questions, known_side: GradedSide) -> list[int]:
    """The codes of a win, a tie and a loss for the known side."""
    return [questions.sign_code(known_side.compared, sign) for sign in _SIGNS]


def _hidden_hands(remainder: Remainder) -> list[Hand]:
    return [hand for hand in remainder.questions.hands if not remainder.known.holds(hand)]


def _subsets(cards: Array, most: int) -> Iterator[Array]:
    """Each selection of up to `most` columns from cards that are laid out by [row, card]."""
    for size in range(min(most, cards.shape[1]) + 1):
        for chosen in combinations(range(cards.shape[1]), size):
            yield cards[:, list(chosen)]


def _subset_numbers(cards: Array) -> Array:
    """A number for each row of sorted cards, which no row of other cards or another size has."""
    numbers: Array = (cards + 1).astype(np.int64) @ _CARD_BASE ** np.arange(cards.shape[1])
    return numbers


class _HandsBySubset:
    """An index that says how many hands hold some given cards, up to any strength.

    It lists every subset of every hand, by the subset and then by the hand's strength, and keeps
    running totals of the hands. A count is then the difference between two totals.
    """

    def __init__(self, stock: Array, hands: CardRows, strengths: Array) -> None:
        """`stock` has the copies of each card, and `strengths` an entry for each of `hands`."""
        self._stock = stock
        self._size = hands.cards.shape[1]
        # A hand's level is the place of its strength among these.
        self._strengths, levels = np.unique(strengths, return_inverse=True)
        subsets = _subsets(hands.cards, self._size)
        keys = np.concatenate([self._key(subset, levels) for subset in subsets])
        order = np.argsort(keys)
        self._keys = keys[order]
        hand_of_key = order % len(levels)
        self._running_totals = np.concatenate([[0], np.cumsum(hands.ways[hand_of_key])])

    def avoiding(self, held: Array, others: Array, strength: Array) -> Array:
        """The number of hands with all of `held` and none of `others`, by [result, position].

        The results are for hands weaker than the position's `strength`, equal, and stronger.
        `held` and `others` are cards, by [position, card].
        """
        lowest = np.zeros_like(strength)
        around_equal = np.searchsorted(self._strengths, [strength, strength + 1])
        past_highest = np.full_like(strength, len(self._strengths))
        bounds = np.vstack([lowest, around_equal, past_highest])
        ways = np.zeros((len(_SIGNS), len(strength)), dtype=np.int64)
        for subset in _subsets(others, self._size - held.shape[1]):
            cards = np.sort(np.hstack([held, subset]), axis=1)
            totals = self._running_totals[np.searchsorted(self._keys, self._key(cards, bounds))]
            # The totals cover every physical copy of these cards, and the player holds just one.
            # A board's stage has positions that hold a card twice, which no hand does.
            copies = np.maximum(ways_to_draw(self._stock, cards[:, :0], cards), 1)
            sign = (-1) ** subset.shape[1]
            ways += sign * (np.diff(totals, axis=0) // copies)
        return ways

    def _key(self, cards: Array, levels: Array) -> Array:
        return np.asarray(_subset_numbers(cards) * len(self._strengths) + levels)
