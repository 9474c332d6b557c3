"""Finds where a cap that bets or seats share takes more than the claims allow for."""

from collections.abc import Collection, Iterator
from decimal import Decimal
from fractions import Fraction
from math import ceil, floor

from certification.analysis.analyser import Analyser
from certification.analysis.caps.seat_edges import Bounds, SeatEdges, maximum_stakes
from certification.checks.profiles import Profile
from certification.checks.verdict import Cause, Reason
from rules.basics.numbers import percent, rounded
from rules.basics.words import listing
from rules.model.claims import ALL_BETS, SeatClaim, SeatMeasure

# Less than this does not show in an edge that is given to four places of a percentage.
_LEAST_THAT_SHOWS = Fraction(1, 2_000_000)
_PLACES = 6
_PLACES_SUGGESTED = 2


def ceiling_of(analyser: Analyser, measure: SeatMeasure, places: int) -> Decimal:
    """The most that an edge can be with every bet at its maximum, as a percentage rounded up."""
    stakes = maximum_stakes(analyser.game, analyser.game.figured_bets)
    assert stakes
    most = _bounds_of(analyser.seat_edges(stakes), measure).most
    return rounded(Fraction(ceil(100 * most * 10**places), 10**places), places)


def _bounds_of(edges: SeatEdges, measure: SeatMeasure) -> Bounds:
    return edges.alone if measure is SeatMeasure.ALONE else edges.at_a_full_table


def why_caps_escape_the_claims(analyser: Analyser, openings: Collection[str]) -> Iterator[Reason]:
    """No claim about one bet covers what sharing a cap adds to the edge. That takes a seat's."""
    game = analyser.game
    stakes = maximum_stakes(game, openings)
    if stakes is None:
        unlimited = [
            game.bets[name].label for name in openings if not game.bets[name].limits.maximum
        ]
        finding = (
            f"Winnings are capped, and there is no maximum on {listing(unlimited)}, so the house "
            "edge grows with the stake."
        )
        yield Reason(Cause.EDGE_NOT_CLAIMED, f"{finding} Set a maximum.", finding)
        return
    edges = analyser.seat_edges(stakes)
    raised = _edges_that_are_raised(edges)
    remedy = "Certify every bet to see what to claim."
    if len(openings) == len(game.figured_bets):
        raised = {
            measure: text for measure, text in raised.items() if not _is_claimed(analyser, measure)
        }
        remedy = f"Raise the cap, lower the maximums, or claim {_claim_to_make(analyser, raised)}."
    if not raised:
        return
    where = "With every bet at its maximum"
    if game.meter:
        where += " and the meter at its seed"
    finding = (
        f"Bets share a cap, and no claim says closely what that costs. {where}, their own figures "
        f"give a house edge of {percent(edges.bet_by_bet)} of all that is staked, but it is "
        f"{listing(raised.values())}."
    )
    yield Reason(Cause.EDGE_NOT_CLAIMED, f"{finding} {remedy}", finding)


def _edges_that_are_raised(edges: SeatEdges) -> dict[SeatMeasure, str]:
    """Each edge that sharing may visibly add to, in words."""
    raised = {}
    if edges.alone.most - edges.bet_by_bet >= _LEAST_THAT_SHOWS:
        raised[SeatMeasure.ALONE] = f"{bounds_text(edges.alone)} for a seat alone"
    if edges.at_a_full_table.most - max(edges.alone.most, edges.bet_by_bet) >= _LEAST_THAT_SHOWS:
        at_a_table = f"{bounds_text(edges.at_a_full_table)} at a table of {edges.seats}"
        raised[SeatMeasure.AT_A_FULL_TABLE] = at_a_table
    return raised


def _is_claimed(analyser: Analyser, measure: SeatMeasure) -> bool:
    """A loose ceiling, such as 50%, is true and tells nothing. A false one fails by itself."""
    for claim in analyser.game.claims:
        if isinstance(claim, SeatClaim) and claim.measure is measure:
            ceiling = ceiling_of(analyser, measure, claim.places)
            if claim.figure < ceiling or (claim.places and claim.figure == ceiling):
                return True
    return False


def _claim_to_make(analyser: Analyser, measures: Collection[SeatMeasure]) -> str:
    entries = [f"bet: {ALL_BETS}"]
    for measure in measures:
        entries.append(f"{measure}: {ceiling_of(analyser, measure, _PLACES_SUGGESTED):f}%")
    return f'"{{{", ".join(entries)}}}"'


def least_return_at_a_table(
    analyser: Analyser, openings: Collection[str], profile: Profile
) -> tuple[str, str, bool] | None:
    """What a profile's least returns require of a whole seat, what was found, and if that meets it.

    Each bet may make its least return with the caps to itself, and the seat still fall short.
    """
    game = analyser.game
    stakes = maximum_stakes(game, openings) if game.caps else None
    if not stakes:
        return None
    floors = {name: profile.requirements_for(name).least_return for name in stakes}
    if all(percentage is None for percentage in floors.values()):
        return None
    owed = Fraction(0)
    for name, percentage in floors.items():
        # Nothing is owed on a bet that has no least return.
        owed += stakes[name] * Fraction(percentage or 0) / 100
    least = owed / sum(stakes.values())
    edge = analyser.seat_edges(stakes).at_a_full_table
    found = Bounds(1 - edge.most, 1 - edge.least)
    requirement = f"return at least {percent(least)} at the maximums, at a full table"
    return requirement, bounds_text(found), found.least >= least


def bounds_text(bounds: Bounds) -> str:
    """A figure, or its bounds rounded outwards so that they still hold."""
    if bounds.exact is not None:
        return percent(bounds.exact)
    scale = 10**_PLACES
    least = Fraction(floor(bounds.least * scale), scale)
    most = Fraction(ceil(bounds.most * scale), scale)
    return f"between {percent(least)} and {percent(most)}"
