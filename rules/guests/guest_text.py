"""What a guest is told of a game."""

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class GuestText:
    """The sentences of a rack card, apart from its paytables, limits, caps and order of hands."""

    welcome: str
    """One line on what the game is."""
    steps: tuple[str, ...]
    """How to play, without numbers."""
    bets: Mapping[str, str]
    """By the name of a bet, a sentence or two to stand beside its pays. Not every bet has one."""
    notes: tuple[str, ...]
    """Small print that a guest needs, such as house rules."""
    left_out: tuple[str, ...] = ()
    """For the house, and never printed: which inherited wording was dropped, and why."""
