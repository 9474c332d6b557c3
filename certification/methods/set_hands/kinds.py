"""The kinds of hand that can be set differently.

Suits matter only in a flush, and a hand holds one flush at most. So all that a setting can turn on
is the hand's ranks, which are its *rank set*, and the ranks that it holds in a suit that is long
enough for a flush. Seven cards from 53 have 67,600 rank sets, and 224,653 kinds with a flush.

Ranks count from 0 for a two, and a joker has a rank of its own after the ace. A *mask* has a bit
for each rank. A joker belongs to every suit, so it is in the mask of any flush.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from certification.counting.card_rows import (
    NUMBERED_CARDS,
    RANK_COUNT,
    SUIT_BITS,
    SUIT_COUNT,
    Array,
    draw,
    rank_of,
    side_by_side,
)
from rules.equipment.cards import cards_text

JOKER_RANK = RANK_COUNT
RANKS_WITH_JOKER = RANK_COUNT + 1
# The mask of a kind that has no flush.
NO_FLUSH = 0

_BITS_IN_A_RANK = 4


class EvenDeck(NamedTuple):
    """A deck that has one card of each of its ranks in each of its suits, and perhaps a joker."""

    # [rank]: the number of cards.
    copies: Array
    suits: int


class Kinds(NamedTuple):
    """Every kind of hand. Those of one rank set lie together, the one with no flush first."""

    # [rank set, rank]: the number of cards.
    counts: Array
    # [rank set]: its first kind. One more entry marks the end of the last.
    first_kind: Array
    # [kind]
    rank_set: Array
    # [kind]: the mask of the long suit.
    flush: Array
    # [kind, card]: one hand of the kind, sorted by rank. Of a rank, a card of the flush is first.
    cards: Array
    # [kind]: its `kind_code`. These rise, so that a real hand can be looked up.
    codes: Array
    # [kind]: the number of real hands. It is 0 for a rank set that always has a flush.
    hands: Array

    @property
    def plain(self) -> Array:
        """[kind]: the kind of the same ranks that has no flush."""
        return np.asarray(self.first_kind[self.rank_set])

    def example(self, kind: int) -> str:
        """One hand of a kind, as it is typed."""
        return cards_text(NUMBERED_CARDS[card] for card in self.cards[kind, ::-1])


def list_kinds(deck: EvenDeck, size: int, flush_size: int) -> Kinds:
    """The kinds of a hand of `size` cards, in which a flush takes `flush_size`."""
    plain_ranks, all_ways = draw(deck.copies, size)
    plain_cards = _cards(plain_ranks, np.arange(size) % SUIT_COUNT)
    flushes = [_with_a_suit_of(deck, size, length) for length in range(flush_size, size + 1)]
    cards = np.vstack([plain_cards, *(some.cards for some in flushes)])
    flush = np.concatenate([np.full(len(plain_cards), NO_FLUSH), *(some.masks for some in flushes)])
    hands = np.concatenate([all_ways, *(some.hands for some in flushes)])

    codes = kind_code(list(rank_of(cards).astype(np.int64).T), flush)
    order = np.argsort(codes)
    cards, flush, hands, codes = cards[order], flush[order], hands[order], codes[order]
    is_plain = flush == NO_FLUSH
    first_kind = np.append(np.flatnonzero(is_plain), len(cards))
    # So far a plain kind has all the hands of its rank set, those with a flush too.
    hands[is_plain] -= np.add.reduceat(np.where(is_plain, 0, hands), first_kind[:-1])
    return Kinds(
        counts=rank_counts(rank_of(cards[is_plain])),
        first_kind=first_kind,
        rank_set=np.cumsum(is_plain) - 1,
        flush=flush,
        cards=cards,
        codes=codes,
        hands=hands,
    )


def kind_code(ranks: Sequence[Array] | Sequence[int], flush: Array | int) -> Array:
    """A number for a kind, or for each of many, from its ranks in rising order and its flush."""
    code: Array | int = 0
    for rank in ranks:
        code = (code << _BITS_IN_A_RANK) | rank
    return np.asarray((code << RANKS_WITH_JOKER) | flush)


def rank_counts(ranks: Array) -> Array:
    """[row, rank]: how often each rank comes in a row of `ranks`."""
    counts = np.zeros((len(ranks), RANKS_WITH_JOKER), dtype=np.int8)
    rows = np.arange(len(ranks))
    for column in ranks.T:
        counts[rows, column] += 1
    return counts


class _Flushes(NamedTuple):
    """Some kinds that have a flush: one hand of each, its mask, and its number of real hands."""

    cards: Array
    masks: Array
    hands: Array


def _with_a_suit_of(deck: EvenDeck, size: int, length: int) -> _Flushes:
    """The kinds that have exactly `length` cards of one suit."""
    one_suit = np.minimum(deck.copies, 1)
    suited = draw(one_suit, length).cards
    others, other_ways = draw(deck.copies - one_suit, size - length)
    hands = deck.suits * np.tile(other_ways, len(suited))
    suited, others = side_by_side(suited, others)
    masks = (1 << suited.astype(np.int64)).sum(axis=1)
    other_suits = 1 + np.arange(size - length)
    cards = np.hstack([_cards(suited, np.array(0)), _cards(others, other_suits)])
    return _Flushes(np.sort(cards, axis=1), masks, hands)


def _cards(ranks: Array, suits: Array) -> Array:
    """Cards as the analyser numbers them. A joker has only the first suit."""
    cards = (ranks << SUIT_BITS) + np.where(ranks == JOKER_RANK, 0, suits)
    return np.asarray(cards.astype(np.int8))
