"""Measures the holdings of many hands at once. It shares no logic with the referee's measure.

Cards count as they are printed, so a joker is of no rank, suit or colour.
"""

from typing import assert_never

import numpy as np

from certification.counting.card_rows import (
    JOKER_NUMBER,
    RANK_COUNT,
    SUIT_COUNT,
    Array,
    rank_of,
    suit_of,
)
from rules.equipment.cards import FULL_DECK
from rules.rankings.holdings import RED, Feature, Holding
from rules.rankings.shapes import Ace

# [card]: 0 for black and 1 for red. The joker, which comes last, is neither.
_COLOURS = np.array([*(card.suit in RED for card in FULL_DECK), -1], dtype=np.int8)

# The ace's place among the ranks, which count from 0 for a two.
_ACE = RANK_COUNT - 1


def holds(holding: Holding, cards: Array) -> Array:
    """Whether each row of `cards`, which is [row, column] in any order, has the holding."""
    measures = measure(holding, cards)
    return np.asarray((holding.low <= measures) & (measures <= holding.high))


def measure(holding: Holding, cards: Array) -> Array:
    """How much of the holding's feature each row has. With a pair or a joker, the gap is -1."""
    match holding.feature:
        case Feature.CARDS:
            return np.asarray(named_cards(holding)[cards].sum(axis=1))
        case Feature.ONE_RANK:
            return _most_equal(rank_of(cards), RANK_COUNT)
        case Feature.ONE_SUIT:
            return _most_equal(np.where(cards == JOKER_NUMBER, -1, suit_of(cards)), SUIT_COUNT)
        case Feature.ONE_COLOUR:
            return _most_equal(_COLOURS[cards], 2)
        case Feature.RUN:
            return _longest_run(_rank_bits(holding, cards))
        case Feature.SUITED_RUN:
            bits = _rank_bits(holding, cards)
            runs = [_longest_run(bits * (suit_of(cards) == suit)) for suit in range(SUIT_COUNT)]
            return np.asarray(np.maximum.reduce(runs))
        case Feature.GAP:
            ranks = rank_of(cards)
            if holding.ace is Ace.LOW:
                ranks = (ranks + 1) % RANK_COUNT
            has_a_joker = (cards == JOKER_NUMBER).any(axis=1)
            return np.where(has_a_joker, -1, np.abs(ranks[:, 0] - ranks[:, 1]) - 1)
        case _:
            assert_never(holding.feature)


def named_cards(holding: Holding) -> Array:
    """For each card by its number, whether it has a rank and a suit that the holding names."""
    is_named = np.full(len(FULL_DECK), True)
    if holding.ranks:
        is_named &= np.isin([card.rank for card in FULL_DECK], holding.ranks)
    if holding.suits:
        is_named &= np.isin([card.suit for card in FULL_DECK], list(holding.suits))
    return np.append(is_named, False)


def _most_equal(values: Array, kinds: int) -> Array:
    """The most entries of each row that are equal. Entries are less than `kinds`."""
    counts = [(values == kind).sum(axis=1) for kind in range(kinds)]
    return np.asarray(np.maximum.reduce(counts))


def _rank_bits(holding: Holding, cards: Array) -> Array:
    """Each card as a bit for its place in a run. Bit 0 is the low ace, so an ace may have two."""
    bits = 2 << np.arange(RANK_COUNT + 1, dtype=np.int16)
    bits[rank_of(JOKER_NUMBER)] = 0
    if holding.ace is Ace.LOW:
        bits[_ACE] = 1
    elif holding.ace is Ace.HIGH_OR_LOW:
        bits[_ACE] |= 1
    return np.asarray(bits[rank_of(cards)])


def _longest_run(bits: Array) -> Array:
    """The most neighbouring bits among those of each row. Each pass shortens every run by one."""
    runs = np.bitwise_or.reduce(bits, axis=1)
    length = np.zeros(len(runs), dtype=np.int64)
    while runs.any():
        length += runs != 0
        runs &= runs >> 1
    return length
