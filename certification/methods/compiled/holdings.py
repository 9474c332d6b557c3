"""Ranks every holding of two cards on one board.

A suit matters on a board only if two more of its cards would make a flush. Cards of one rank whose
suits do not matter are of one kind, and any other card is a kind of its own. All holdings of the
same two kinds fare alike, so a board has only a few hundred pairs of kinds to rank, in place of
over a thousand holdings.

The words standing, group and band are defined in `board.standings` and `board.board_facts`.
"""

from typing import NamedTuple

import numpy as np

from certification.counting.card_rows import SUIT_COUNT, Array, rank_of, suit_of
from certification.methods.compiled.compiling import helper, unsigned

# The kind of the board's own cards, which no holding can have.
ON_BOARD = 0

_FIRST_KIND = 1
_HOLDING_SIZE = 2
# The suit of a kind whose suit does not matter.
_ANY_SUIT = SUIT_COUNT
_NO_RANK = -1


class HandTables(NamedTuple):
    """The tables by which kernels rank a hand, and find what the rules say of it."""

    # [card]: the card as the rest of the analyser numbers it.
    deck: Array
    # The number of cards that count, and so the number in a flush.
    best_of: int
    # These three are as in `Standings`.
    with_rank: Array
    unsuited: Array
    suited: Array
    # [standing]: its group when it is the player's, and its band when it is the rival's.
    group_of: Array
    band_of: Array


class Kinds(NamedTuple):
    """The kinds of card on one board, of which the first is ON_BOARD."""

    # [card]: its kind.
    of_card: Array
    # [kind]: its rank, its suit if that matters, and the number of its cards.
    ranks: Array
    suits: Array
    copies: Array


class Pairs(NamedTuple):
    """Every pair of kinds that a holding can have on one board. Each array is [pair]."""

    # The two kinds, of which `one` is never the higher.
    one: Array
    other: Array
    # The standing of the hand that such a holding makes with the board.
    standings: Array


@helper
def sort_into_kinds(board: Array, tables: HandTables) -> Kinds:
    """The kinds of card on a board, which is an array of its cards."""
    deck = tables.deck
    of_card = np.empty(len(deck), np.uint8)
    # Until it is given its kind, a card need only be told from those on the board.
    of_card.fill(_FIRST_KIND)
    on_board_by_suit = np.zeros(SUIT_COUNT, np.int64)
    for card in board:
        of_card[card] = ON_BOARD
        on_board_by_suit[suit_of(deck[card])] += 1

    ranks = np.zeros(_FIRST_KIND + len(deck), np.int64)
    suits = np.zeros(_FIRST_KIND + len(deck), np.int64)
    copies = np.zeros(_FIRST_KIND + len(deck), np.int64)
    count = _FIRST_KIND
    # The deck is in order of rank, so only the latest kind of any suit can take more cards.
    latest_kind = ON_BOARD
    latest_rank = _NO_RANK
    for card in range(len(deck)):
        if of_card[card] == ON_BOARD:
            continue
        rank = rank_of(deck[card])
        suit = suit_of(deck[card])
        if on_board_by_suit[suit] + _HOLDING_SIZE >= tables.best_of:
            kind = count
            suits[kind] = suit
        elif rank == latest_rank:
            kind = latest_kind
        else:
            kind = count
            suits[kind] = _ANY_SUIT
            latest_kind = kind
            latest_rank = rank
        of_card[card] = kind
        ranks[kind] = rank
        copies[kind] += 1
        count = max(count, kind + 1)
    return Kinds(of_card, ranks[:count], suits[:count], copies[:count])


class _BoardSummary(NamedTuple):
    """A board's cards, in the forms by which the tables are read."""

    # The number of its multiset of ranks.
    multiset: int
    # [suit]: a bit for each rank that it has in that suit.
    rank_bits: Array
    # The standing of its own best flush, which is below every standing if it has none.
    flush: int


@helper
def _summary_of(board: Array, tables: HandTables) -> _BoardSummary:
    multiset = 0
    rank_bits = np.zeros(SUIT_COUNT, np.int64)
    for card in board:
        rank = rank_of(tables.deck[card])
        multiset = tables.with_rank[multiset, rank]
        rank_bits[suit_of(tables.deck[card])] |= 1 << rank
    flush = tables.suited[rank_bits[0]]
    for suit in range(1, SUIT_COUNT):
        flush = max(flush, tables.suited[rank_bits[suit]])
    return _BoardSummary(multiset, rank_bits, flush)


@helper
def rank_pairs(board: Array, tables: HandTables, kinds: Kinds) -> Pairs:
    """Lists the pairs of kinds. Each has the best standing that its ranks or any suit give it."""
    summary = _summary_of(board, tables)
    kind_count = len(kinds.ranks)
    ones = np.empty(kind_count * kind_count, unsigned)
    others = np.empty(kind_count * kind_count, unsigned)
    standings = np.empty(kind_count * kind_count, np.int64)
    count = 0
    for one in range(_FIRST_KIND, kind_count):
        with_one = tables.with_rank[summary.multiset, kinds.ranks[one]]
        first_other = one if kinds.copies[one] > 1 else one + 1
        for other in range(first_other, kind_count):
            with_both = tables.with_rank[with_one, kinds.ranks[other]]
            standing = max(summary.flush, tables.unsuited[with_both])
            for suit in (kinds.suits[one], kinds.suits[other]):
                if suit == _ANY_SUIT:
                    continue
                rank_bits = summary.rank_bits[suit]
                if kinds.suits[one] == suit:
                    rank_bits |= 1 << kinds.ranks[one]
                if kinds.suits[other] == suit:
                    rank_bits |= 1 << kinds.ranks[other]
                standing = max(standing, tables.suited[rank_bits])
            ones[count] = one
            others[count] = other
            standings[count] = standing
            count += 1
    return Pairs(ones[:count], others[:count], standings[:count])
