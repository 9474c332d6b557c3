"""Sums that are too large for a kernel's integers, which are made a few bits at a time.

A sum of numbers is the sum of their low bits, plus the shifted sum of their high bits. So a kernel
is run once for each slice of the bits, and the results are joined in Python's own integers.
"""

from collections.abc import Sequence
from typing import NamedTuple

from certification.counting.card_rows import Array

_BITS_IN_A_SUM = 62
_EVERY_BIT = -1


class BitSlice(NamedTuple):
    """The part of a number that `(number >> shift) & mask` gives. The highest has the sign."""

    shift: int
    mask: int


def bit_slices(largest: int, terms: int) -> list[BitSlice]:
    """Slices of numbers up to `largest`, such that `terms` of any slice can be added safely.

    >>> bit_slices(1000, 2**40)
    [BitSlice(shift=0, mask=-1)]
    >>> bit_slices(2**30, 2**40)
    [BitSlice(shift=0, mask=2097151), BitSlice(shift=21, mask=-1)]
    """
    width = _BITS_IN_A_SUM - terms.bit_length()
    *lower, highest = range(0, max(1, largest.bit_length()), width)
    slices = [BitSlice(shift, 2**width - 1) for shift in lower]
    return [*slices, BitSlice(highest, _EVERY_BIT)]


def joined(slices: Sequence[BitSlice], sums: Sequence[Array]) -> Array:
    """The whole sums, from those of each slice."""
    if len(slices) == 1:
        return sums[0]
    whole: Array = sums[0].astype(object)
    for bits, part in zip(slices[1:], sums[1:], strict=True):
        whole += part.astype(object) << bits.shift
    return whole
