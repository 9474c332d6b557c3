"""What a ranking makes of a hand."""

from typing import NamedTuple

from rules.cards import Card


class HandValue(NamedTuple):
    """A ranked hand. Of two hands in one ranking, the greater `strength` wins."""

    strength: tuple[int, ...]
    name: str
    points: int | None
    # More than one only where several picks from a larger hand are equally strong.
    best_picks: tuple[tuple[Card, ...], ...]
