"""The results of a showdown, as compiled counts lay them out. This module does not need Numba."""

from collections.abc import Iterable

from certification.counting.card_rows import RANK_COUNT, OneOrMany

# Each is as the player sees it.
WIN = 0
TIE = 1
LOSS = 2
RESULT_COUNT = 3


def result_column(band: OneOrMany, result: OneOrMany) -> OneOrMany:
    """The column of a result, in an array that has all three results for each band in turn."""
    column: OneOrMany = RESULT_COUNT * band + result
    return column


# The bits that the number of a split takes, at the end of an exception to a kind's usual split.
SPLIT_BITS = 5


def class_code(masks: Iterable[int], jokers: int) -> int:
    """A number for a class of set hands, from the masks of all four suits, the greatest first."""
    code = jokers
    for mask in masks:
        code = code << RANK_COUNT | mask
    return code
