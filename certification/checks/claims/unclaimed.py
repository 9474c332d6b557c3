"""Finds the bets whose edge no claim holds to anything."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from certification.analysis.analyser import Analyser
from certification.checks.claims.at_limits import why_untrue_at_the_limits
from certification.checks.claims.reproducing import ClaimCheck
from certification.checks.verdict import Cause, Reason
from rules.basics.numbers import percent
from rules.basics.words import listing
from rules.model.bets import Bet
from rules.model.claims import AnyClaim, FigureClaim, Measure, SeatClaim
from rules.model.game import Game

# Each of these fixes what the house keeps. A line's pay, or how often the bet wins, does not.
_MEASURES_OF_THE_EDGE = (Measure.HOUSE_EDGE, Measure.RETURN, Measure.ELEMENT_OF_RISK)
# A whole percentage is true of a band a whole point wide, which holds many different tables.
_FEWEST_PLACES = 1
# A claim that still holds to this many places is the exact figure, as "25%" may be.
_PLACES_OF_AN_EXACT_CLAIM = 12


def why_edge_is_unclaimed(
    analyser: Analyser, bet: Bet, checks: Sequence[ClaimCheck]
) -> Reason | None:
    """A warning for an opening or offered bet, unless its claims pin its edge or one is false."""
    edge_claims = []
    for check in checks:
        claim = check.claim
        if isinstance(claim, FigureClaim) and _is_of_the_edge(analyser.game, claim, bet):
            if not check.reproduced:
                return None
            edge_claims.append(_as_of(bet, claim))
    if bet.spot:
        edge_claims += _true_claims_of_alike_spots(analyser, bet)

    precise = [claim for claim in edge_claims if not _is_vague(analyser, claim)]
    general = [claim for claim in precise if not _holds_only_at_its_stake(analyser, claim)]
    if general:
        staked = [claim for claim in precise if claim not in general]
        return why_untrue_at_the_limits(analyser, bet, general, staked)

    edge = percent(analyser.analyse(bet.name).house_edge)
    if edge_claims:
        lack = _why_too_weak(analyser, bet, edge_claims[0])
    else:
        lack = _why_none(analyser.game, bet, checks)
    return Reason(Cause.EDGE_NOT_CLAIMED, f"{lack} Its house edge comes to {edge}.")


def _is_of_the_edge(game: Game, claim: AnyClaim, bet: Bet) -> bool:
    """Whether a claim is of what the house keeps against best play."""
    is_by_house_way = isinstance(claim, FigureClaim) and claim.by_house_way
    if is_by_house_way and game.is_set_by_choice:
        return False
    return claim.name in (bet.name, bet.kind) and claim.measure in _MEASURES_OF_THE_EDGE


def _as_of(bet: Bet, claim: FigureClaim) -> FigureClaim:
    """The same claim, about this spot alone."""
    return replace(claim, spot=bet.spot.name) if bet.spot else claim


def _true_claims_of_alike_spots(analyser: Analyser, bet: Bet) -> Iterator[FigureClaim]:
    """A claim about one spot pins the edge of every spot that has exactly the same figures."""
    own = analyser.analyse(bet.name).distribution
    for claim in analyser.game.claims:
        is_of_another_spot = claim.bet == bet.kind and claim.name not in (bet.name, bet.kind)
        if not is_of_another_spot or not isinstance(claim, FigureClaim):
            continue
        is_alike = analyser.analyse(claim.name).distribution == own
        if is_alike and claim.measure in _MEASURES_OF_THE_EDGE:
            as_its_own = _as_of(bet, claim)
            if analyser.figures_for(as_its_own).reproduces(as_its_own):
                yield as_its_own


def _is_vague(analyser: Analyser, claim: FigureClaim) -> bool:
    if claim.places >= _FEWEST_PLACES:
        return False
    exact = analyser.figures_for(claim).measured(
        claim.measure, _PLACES_OF_AN_EXACT_CLAIM, claim.per
    )
    return exact != claim.figure


def _holds_only_at_its_stake(analyser: Analyser, claim: FigureClaim) -> bool:
    unstaked = analyser.at(claim.meter, claim.players).analyse(claim.name)
    return analyser.figures_for(claim).house_edge != unstaked.house_edge


def _why_too_weak(analyser: Analyser, bet: Bet, claim: FigureClaim) -> str:
    if _is_vague(analyser, claim):
        return (
            f"The {bet.label} bet's {claim.subject} is claimed only as {claim.text}, which has "
            "too few digits to tell one table from another. Claim it with decimals."
        )
    return (
        f"The {bet.label} bet's {claim.subject} is claimed only at a stake where a cap or "
        "rounding changes it. Claim it with no stake too."
    )


def _why_none(game: Game, bet: Bet, checks: Sequence[ClaimCheck]) -> str:
    if any(_is_of_the_edge(game, claim, bet) for claim in game.lapsed_claims):
        return (
            f"The {bet.label} bet has no claim: it was changed, so the claim that it would "
            "inherit has lapsed."
        )
    # The game has such a claim, and yet it was not checked.
    if any(_is_of_the_edge(game, claim, bet) for claim in game.claims):
        return (
            f"The {bet.label} bet has no claim: the play that bears on it was changed, so the "
            "claim that it would inherit has lapsed."
        )
    subjects = []
    for check in checks:
        if isinstance(check.claim, SeatClaim):
            continue
        if bet.name in (game.bets[check.claim.bet].opened_by, check.claim.name):
            subjects.append(check.claim.subject)
    if subjects:
        return f"The {bet.label} bet has no claim of its edge, only of {listing(subjects)}."
    return f"The {bet.label} bet has no claim."
