"""The cards that count, picked from many larger hands at once."""

from collections.abc import Sequence
from typing import NamedTuple

from certification.counting.card_rows import Array


class Pick(NamedTuple):
    """The same few columns of every hand, valued as if they were the whole of it."""

    columns: Sequence[Array]
    measure: Array
    # The hands' other columns.
    left_over: Sequence[Array] = ()
