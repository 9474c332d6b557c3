"""A split as a sum over single hands, so that it never has to be dealt out.

Each hand of a split gets a second card. While more hands are allowed, one that matches the pair is
split again, so a hand that is played then is known to have got another card: it is UNPAIRED. Once
the most hands are reached, the rest take ANY card. A pattern is one way for that to go.

All hands are played by their own cards alone. So what one hand is worth turns on the others only
through their second cards, and the cards that they go on to draw need not be dealt. Write t for
"one given card matches the pair". A card that does not match is then 1 - t, and the chance of all
the other second cards of a pattern is a polynomial in t. Its term in t to the power j says: count
the hand with j more of the pair's cards out of the shoe, so many times.
"""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import combinations
from math import comb
from typing import NamedTuple

# Besides its own cards, a split hand is counted with at most so many more of its pair out.
MOST_MORE_OF_A_PAIR = 7


class SplitHand(NamedTuple):
    """One of the hands that a split ends with."""

    # The first hand keeps the stake that the pair had.
    is_first: bool
    # Whether its second card is known not to match the pair.
    is_unpaired: bool


@cache
def weights(most_hands: int, together: int) -> dict[tuple[SplitHand, ...], Counter[int]]:
    """For each choice of so many hands, how often it counts with each number of more pair cards.

    With two hands at most, each is counted once, and no more pair cards are out.

    >>> [dict(counts) for counts in weights(2, 1).values()]
    [{0: 1}, {0: 1}]
    """
    found: dict[tuple[SplitHand, ...], Counter[int]] = {}
    for hands in _patterns(most_hands, hands=2, unpaired=0):
        resplits = len(hands) - 2
        for chosen in combinations(hands, together):
            others_unpaired = _unpaired(hands) - _unpaired(chosen)
            counts = found.setdefault(chosen, Counter())
            for matching in range(others_unpaired + 1):
                counts[resplits + matching] += (-1) ** matching * comb(others_unpaired, matching)
    return found


def _patterns(most_hands: int, hands: int, unpaired: int) -> Iterator[tuple[SplitHand, ...]]:
    """Each way to go on from so many hands, of which so many are finished as UNPAIRED."""
    if hands == most_hands or unpaired == hands:
        yield tuple(SplitHand(number == 0, number < unpaired) for number in range(hands))
        return
    yield from _patterns(most_hands, hands + 1, unpaired)
    yield from _patterns(most_hands, hands, unpaired + 1)


def _unpaired(hands: tuple[SplitHand, ...]) -> int:
    return sum(hand.is_unpaired for hand in hands)
