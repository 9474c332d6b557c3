"""Counts known hands against one hidden hand, by inclusion and exclusion.

The hidden hands that share no card with the known cards K number the sum, over the subsets S of K,
of (-1)^|S| times the hands that hold S. So no pair of hands is ever looked at.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations

import numpy as np

from certification.counting.card_rows import Array, Draws, draw, row_count, stock_of, ways_to_draw
from certification.counting.positions import Positions
from certification.counting.questions import Questions
from certification.counting.tally import Tally
from rules.model.game import Game
from rules.model.hands import Hand
from rules.model.steps import Deal

MOST_SUBSETS, MOST_HIDDEN = 30_000_000, 4


def count(
    game: Game, questions: Questions, known: Positions, hidden: list[Deal], effort: int
) -> Tally | None:
    """None where the round has another shape, or is too large."""
    far = [hand for hand in questions.hands if not known.holds(hand)]
    near = [hand for hand in questions.hands if known.holds(hand)]
    if len(hidden) != 1 or not faces_one_hidden_hand(questions, far):
        return None
    stock, size = stock_of(game.shoe), far[0].size
    shown, others = known.of(far[0].takes), known.of(lambda deal: not far[0].takes(deal))
    work = (row_count(stock, size) << size) + (len(known) << others.shape[1])
    if size > MOST_HIDDEN or work > min(effort, MOST_SUBSETS):
        return None

    hands = draw(stock, size)
    far_codes, far_strengths = questions.grade({h.name: hands.cards for h in far}, len(hands.cards))
    near_codes, near_strengths = questions.grade(
        {h.name: known.of(h.takes) for h in near}, len(known)
    )
    own, ours = compared_strengths(questions, near_strengths, len(known))
    theirs = compared_strengths(questions, far_strengths, len(far_codes))[1]
    results = [questions.sign_code(own, sign) for sign in (1, 0, -1)]

    counts: dict[int, Array] = defaultdict(lambda: np.zeros(len(known), dtype=np.int64))
    for far_code in set(far_codes.tolist()):
        kind = far_codes == far_code
        index = _Holdings(stock, Draws(hands.cards[kind], hands.ways[kind]), theirs[kind])
        for result, ways in zip(results, index.avoiding(shown, others, ours), strict=True):
            for near_code in set(near_codes.tolist()):
                counts[near_code + far_code + result] += ways * (near_codes == near_code)
    return Tally.of(known, questions, counts)


def faces_one_hidden_hand(questions: Questions, far: Sequence[Hand]) -> bool:
    """The hands that are not all seen are of the same cards, and meet a seen hand if any."""
    names = {hand.name for hand in far}
    split = all(len(names.intersection(pair)) == 1 for pair in questions.compared)
    return split and questions.are_of_single_hands and len({(h.places, h.parts) for h in far}) == 1


def compared_strengths(
    questions: Questions, strengths: Mapping[str, Array], rows: int
) -> tuple[str, Array]:
    """Of one side's hands, the one that is compared. With no comparison all are equal."""
    name = next((name for pair in questions.compared for name in pair if name in strengths), "")
    return name, strengths[name] if name else np.zeros(rows, dtype=np.int64)


def _subsets(cards: Array, most: int) -> Iterator[Array]:
    for size in range(min(most, cards.shape[1]) + 1):
        for chosen in combinations(range(cards.shape[1]), size):
            yield cards[:, list(chosen)]


def _subset_ids(cards: Array) -> Array:
    ids: Array = (cards + 1).astype(np.int64) @ 64 ** np.arange(cards.shape[1])
    return ids


class _Holdings:
    """For any few cards, the hands that hold them, in order of strength and with running totals."""

    def __init__(self, stock: Array, hands: Draws, strengths: Array) -> None:
        self._stock = stock
        self._size = hands.cards.shape[1]
        self._levels, level = np.unique(strengths, return_inverse=True)
        self._span = len(self._levels)
        subsets = _subsets(hands.cards, self._size)
        keys = np.concatenate([_subset_ids(subset) * self._span + level for subset in subsets])
        order = np.argsort(keys)
        self._keys = keys[order]
        self._totals = np.concatenate([[0], np.cumsum(hands.ways[order % len(level)])])

    def avoiding(self, held: Array, others: Array, strength: Array) -> Array:
        """The hands with `held` and none of `others` that are weaker, equal and stronger."""
        cuts = np.searchsorted(self._levels, [strength, strength + 1])
        bounds = np.vstack([np.zeros_like(strength), cuts, np.full_like(strength, self._span)])
        ways = np.zeros((3, len(strength)), dtype=np.int64)
        for subset in _subsets(others, self._size - held.shape[1]):
            cards = np.sort(np.hstack([held, subset]), axis=1)
            found = self._totals[
                np.searchsorted(self._keys, _subset_ids(cards) * self._span + bounds)
            ]
            # The totals cover every physical copy of these cards, and the player holds just one.
            copies = ways_to_draw(self._stock, cards[:, :0], cards)
            ways += (-1) ** subset.shape[1] * (np.diff(found, axis=0) // copies)
        return ways
