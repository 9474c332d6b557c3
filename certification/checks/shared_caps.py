"""Finds where a cap that bets or seats share takes more than the bets' own figures allow for."""

from collections.abc import Collection, Iterator
from fractions import Fraction
from math import ceil, floor

from certification.analysis.analyser import Analyser
from certification.analysis.caps.seat_edges import Bounds, maximum_stakes
from rules.basics.numbers import percent
from rules.basics.words import listing

# Less than this does not show in an edge that is given to four places of a percentage.
_LEAST_THAT_SHOWS = Fraction(1, 2_000_000)
_PLACES = 6


def why_caps_escape_the_claims(analyser: Analyser, openings: Collection[str]) -> Iterator[str]:
    """A claim is about one bet at one seat, so none covers what sharing a cap adds to the edge."""
    game = analyser.game
    stakes = maximum_stakes(game, openings)
    if stakes is None:
        unlimited = [
            game.bets[name].label for name in openings if not game.bets[name].limits.maximum
        ]
        yield (
            f"Winnings are capped, and there is no maximum on {listing(unlimited)}, so the house "
            "edge grows with the stake. Set a maximum."
        )
        return
    edges = analyser.seat_edges(stakes)
    figures = []
    if edges.alone.most - edges.bet_by_bet >= _LEAST_THAT_SHOWS:
        figures.append(f"{bounds_text(edges.alone)} for a seat alone")
    if edges.at_a_full_table.most - max(edges.alone.most, edges.bet_by_bet) >= _LEAST_THAT_SHOWS:
        figures.append(f"{bounds_text(edges.at_a_full_table)} at a table of {edges.seats}")
    if figures:
        yield (
            "Bets share a cap, and no claim allows for that. With every bet at its maximum, their "
            f"own figures give a house edge of {percent(edges.bet_by_bet)} of all that is staked, "
            f"but it is {listing(figures)}. Raise the cap or lower the maximums, or have these "
            "figures approved."
        )


def bounds_text(bounds: Bounds) -> str:
    """A figure, or its bounds rounded outwards so that they still hold."""
    if bounds.exact is not None:
        return percent(bounds.exact)
    scale = 10**_PLACES
    least = Fraction(floor(bounds.least * scale), scale)
    most = Fraction(ceil(bounds.most * scale), scale)
    return f"between {percent(least)} and {percent(most)}"
