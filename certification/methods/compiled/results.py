"""The results of a showdown, as compiled counts lay them out. This module does not need Numba."""

from certification.counting.card_rows import OneOrMany

# Each is as the player sees it.
WIN = 0
TIE = 1
LOSS = 2
RESULT_COUNT = 3


def result_column(band: OneOrMany, result: OneOrMany) -> OneOrMany:
    """The column of a result, in an array that has all three results for each band in turn."""
    column: OneOrMany = RESULT_COUNT * band + result
    return column
