"""Counts the rival holdings that each holding beats, ties and loses to, on one board.

The pairs of kinds are passed from the weakest up, with running totals of the holdings passed so
far: all of them, and those that hold one given card of each kind. The rival cannot hold either of
the player's two cards. By inclusion and exclusion, the holdings that avoid both are all of them,
less those with the one card, less those with the other, plus the player's own, which has both.

Totals are kept apart for each band, because the rules treat rivals of different bands differently.
"""

import numpy as np

from certification.counting.card_rows import Array
from certification.methods.compiled.compiling import helper, unsigned
from certification.methods.compiled.holdings import ON_BOARD, Pairs
from certification.methods.compiled.results import LOSS, RESULT_COUNT, TIE, WIN, result_column

# Running totals are `passed[band, kind]`. No holding has this kind, so its place is free for the
# total of all holdings.
_ALL = ON_BOARD
# The player's own holding, once it has been passed, is taken away twice and so is added back once.
_OWN_HOLDING = 1

_DIGIT_BITS = 7
_DIGIT_COUNT = 2**_DIGIT_BITS


@helper
def count_rivals(pairs: Pairs, copies: Array, band_of: Array) -> Array:
    """The number of rival holdings that one holding of each pair meets, as [pair, result column].

    `copies` is [kind], the number of its cards. `band_of` is [standing].
    """
    band_count = band_of[-1] + 1
    rivals = np.empty((len(pairs.one), band_count * RESULT_COUNT), np.int64)
    passed = np.zeros((band_count, len(copies)), np.int64)
    order = _weakest_first(pairs.standings, len(band_of))
    start = 0
    while start < len(order):
        # The pairs from `start` to `stop` tie with one another.
        standing = pairs.standings[order[start]]
        band = band_of[standing]
        stop = start
        while stop < len(order) and pairs.standings[order[stop]] == standing:
            pair = order[stop]
            weaker = _avoiding(passed, band, pairs.one[pair], pairs.other[pair])
            rivals[pair, result_column(band, WIN)] = weaker
            stop += 1
        for place in range(start, stop):
            pair = order[place]
            _pass_pair(passed, band, pairs.one[pair], pairs.other[pair], copies)
        for place in range(start, stop):
            pair = order[place]
            no_stronger = _avoiding(passed, band, pairs.one[pair], pairs.other[pair]) + _OWN_HOLDING
            weaker = rivals[pair, result_column(band, WIN)]
            rivals[pair, result_column(band, TIE)] = no_stronger - weaker
        start = stop
    _count_the_rest(pairs, band_of, passed, rivals)
    return rivals


@helper
def _avoiding(passed: Array, band: int, one: int, other: int) -> int:
    """The holdings passed that have neither of two cards of these kinds, but for _OWN_HOLDING."""
    count: int = passed[band, _ALL] - passed[band, one] - passed[band, other]
    return count


@helper
def _pass_pair(passed: Array, band: int, one: int, other: int, copies: Array) -> None:
    """Adds all the holdings of two kinds to the running totals."""
    # The arrays are read before the branch and written after it. If a branch were the last to use
    # one, Numba would count references to it on every call, and the pass would take a fifth longer.
    of_one = copies[one]
    of_other = copies[other]
    if one == other:
        holdings = of_one * (of_one - 1) // 2
        with_one = of_one - 1
        with_other = 0
    else:
        holdings = of_one * of_other
        with_one = of_other
        with_other = of_one
    passed[band, _ALL] += holdings
    passed[band, one] += with_one
    passed[band, other] += with_other


@helper
def _count_the_rest(pairs: Pairs, band_of: Array, passed: Array, rivals: Array) -> None:
    """Completes `rivals`, which has only the wins and ties within each pair's own band.

    Every holding has been passed by now. A holding beats all of a lower band, and loses to all of a
    higher one.
    """
    for pair in range(len(pairs.one)):
        own_band = band_of[pairs.standings[pair]]
        for band in range(len(passed)):
            in_band = _avoiding(passed, band, pairs.one[pair], pairs.other[pair])
            wins = 0
            ties = 0
            if band < own_band:
                wins = in_band
            elif band == own_band:
                in_band += _OWN_HOLDING
                wins = rivals[pair, result_column(band, WIN)]
                ties = rivals[pair, result_column(band, TIE)]
            rivals[pair, result_column(band, WIN)] = wins
            rivals[pair, result_column(band, TIE)] = ties
            rivals[pair, result_column(band, LOSS)] = in_band - wins - ties


@helper
def _weakest_first(standings: Array, standing_count: int) -> Array:
    """The order that sorts `standings`, by a radix sort: a digit at a time, from the lowest."""
    order = np.empty(len(standings), unsigned)
    for pair in range(len(order)):
        order[pair] = pair
    shift = 0
    while standing_count >> shift:
        order = _sorted_by_digit(order, standings, shift)
        shift += _DIGIT_BITS
    return order


@helper
def _sorted_by_digit(order: Array, standings: Array, shift: int) -> Array:
    """`order` sorted by one digit of the standings. Those with equal digits keep their order."""
    # For each digit, the place for the next pair that has it.
    places = np.zeros(_DIGIT_COUNT + 1, np.int64)
    for standing in standings:
        places[_digit(standing, shift) + 1] += 1
    for digit in range(_DIGIT_COUNT):
        places[digit + 1] += places[digit]
    new_order = np.empty(len(order), unsigned)
    for pair in order:
        digit = _digit(standings[pair], shift)
        new_order[places[digit]] = pair
        places[digit] += 1
    return new_order


@helper
def _digit(standing: int, shift: int) -> int:
    digit: int = (standing >> shift) & (_DIGIT_COUNT - 1)
    return digit
