"""Works out the verdict on a game from the results of its checks.

Nothing else judges a game. `verify` adds only reasons that come from the certificate itself.
"""

from collections.abc import Collection, Iterator, Sequence
from typing import TYPE_CHECKING

from certification.analysis.analyser import Analyser
from certification.checks.claims.reproducing import ClaimCheck
from certification.checks.claims.unclaimed import why_edge_is_unclaimed
from certification.checks.review import review_in_full
from certification.checks.verdict import Cause, Judgement, Reason
from rules.basics.words import counted, listing
from rules.model.bets import Bet
from rules.model.claims import AnyClaim, SeatClaim
from rules.model.game import Game
from rules.model.versions import all_claims

if TYPE_CHECKING:
    from certification.checks.compliance import Compliance
    from certification.checks.cross_check import CrossCheck

# With fewer rounds than this, even a common outcome can be out by a tenth and still agree.
FEWEST_ROUNDS = 10_000


def judge(
    plain: Analyser,
    openings: Collection[str],
    claims: Sequence[ClaimCheck],
    compliance: "Compliance | None",
    cross_check: "CrossCheck | None",
    above_break_even: Sequence[str] = (),
) -> Judgement:
    """Judges a game of which these opening or offered bets were counted.

    `plain` is the analyser of the game as it is written, with no card exposed.
    `above_break_even` are warnings about the meter and the players that were asked for.
    """
    warnings = [Reason(Cause.ABOVE_BREAK_EVEN, why) for why in above_break_even]
    warnings += _reviewed(plain, openings)
    for bet in _without_alike_spots(plain, openings):
        if reason := why_edge_is_unclaimed(plain, bet, claims):
            warnings.append(reason)
    if plain.game.caps:
        from certification.checks.shared_caps import why_caps_escape_the_claims

        warnings += why_caps_escape_the_claims(plain, openings)
    return judge_all(plain.game, openings, warnings, claims, compliance, cross_check)


def _without_alike_spots(plain: Analyser, openings: Collection[str]) -> list[Bet]:
    """These bets, with only the first of the spots that one claim would serve."""
    bets: dict[object, Bet] = {}
    for name in openings:
        bet = plain.game.figured_bets[name]
        figures = plain.analyse(name).distribution if bet.spot else None
        bets.setdefault((bet.kind, figures), bet)
    return list(bets.values())


def judge_all(
    game: Game,
    openings: Collection[str],
    warnings: Sequence[Reason],
    claims: Sequence[ClaimCheck],
    compliance: "Compliance | None",
    cross_check: "CrossCheck | None",
) -> Judgement:
    """As `judge`, given the warnings about the game, or about every one of its versions."""
    left_out = tuple(name for name in game.figured_bets if name not in openings)
    reasons = list(_failures(claims, compliance, cross_check))
    if left_out:
        reasons.append(_left_out(game, left_out, claims_left_out(game, openings)))
    reasons += warnings
    if compliance:
        reasons += _profile_not_applied(game, openings, compliance)
    if cross_check:
        reasons += _few_rounds(cross_check)
    confirmed = tuple(_confirmed(claims, compliance, cross_check))
    return Judgement(tuple(dict.fromkeys(reasons)), left_out, confirmed)


def claims_left_out(game: Game, openings: Collection[str]) -> list[AnyClaim]:
    """The game's claims about other bets than these, and than those that follow from them."""
    return [claim for claim in all_claims(game) if not is_about(game, claim, openings)]


def is_about(game: Game, claim: AnyClaim, openings: Collection[str]) -> bool:
    """Whether counting these bets checks a claim. One about a whole seat takes every bet."""
    if isinstance(claim, SeatClaim):
        return all(name in openings for name in game.figured_bets)
    return any(name in openings for name in bets_claimed_of(game, claim))


def bets_claimed_of(game: Game, claim: AnyClaim) -> list[str]:
    """The names in the figures that a claim is about: one, or else every spot of a bet."""
    if claim.spot:
        return [claim.name]
    return [bet.name for bet in game.figured_as(game.bets[claim.bet].opened_by)]


def _failures(
    claims: Sequence[ClaimCheck], compliance: "Compliance | None", cross_check: "CrossCheck | None"
) -> Iterator[Reason]:
    if false := [check for check in claims if not check.reproduced]:
        total = counted(len(claims), "claim")
        yield Reason(Cause.FALSE_CLAIM, f"{len(false)} of {total} not reproduced.")
    if compliance and not compliance.passed:
        unmet = [finding for finding in compliance.findings if not finding.met]
        total = counted(len(compliance.findings), "requirement")
        yield Reason(Cause.UNMET_REQUIREMENT, f"{len(unmet)} of {total} not met.")
    if cross_check and not cross_check.passed:
        yield Reason(Cause.SIMULATION_DISAGREES, "The simulation disagrees with the exact figures.")


def _confirmed(
    claims: Sequence[ClaimCheck], compliance: "Compliance | None", cross_check: "CrossCheck | None"
) -> Iterator[str]:
    if claims and all(check.reproduced for check in claims):
        yield f"{counted(len(claims), 'claim')} reproduced."
    if compliance and compliance.passed:
        yield f"{counted(len(compliance.findings), 'requirement')} met."
    if cross_check and cross_check.passed and cross_check.rounds >= FEWEST_ROUNDS:
        yield "The simulation agrees with the exact figures."


def _left_out(game: Game, names: Sequence[str], claims: Sequence[AnyClaim]) -> Reason:
    labels = []
    for name in names:
        bet = game.figured_bets[name]
        is_left_out_whole = all(spot.name in names for spot in game.figured_as(bet.kind))
        labels.append(game.bets[bet.kind].label if is_left_out_whole else bet.label)
    if game.has_runs:
        labels = list(dict.fromkeys(labels))
    text = f"Left out, and not checked: {listing(labels)}"
    if claims:
        text += f", with {counted(len(claims), 'claim')}"
    return Reason(Cause.LEFT_OUT, f"{text}.")


def _reviewed(plain: Analyser, openings: Collection[str]) -> Iterator[Reason]:
    """All that `validate` would say, and what it would leave to a longer count."""
    review = review_in_full(plain, openings)
    for fault in [*review.errors, *review.warnings]:
        cause = Cause.FIGURES_WARNING if fault in review.counted else Cause.RULES_WARNING
        yield Reason(cause, fault.message, fault.on_paper)
    for bet in review.uncounted:
        text = f"Some checks of the {bet.label} bet take too large a count, and were not made."
        yield Reason(Cause.FIGURES_WARNING, text)


def _profile_not_applied(
    game: Game, openings: Collection[str], compliance: "Compliance"
) -> Iterator[Reason]:
    """A profile may cover many games. But a bet under another name escapes what it requires."""
    if not compliance.not_in_game:
        return
    named = compliance.profile.bets
    absent = listing(compliance.not_in_game)
    if len(compliance.not_in_game) == len(named):
        yield Reason(
            Cause.PROFILE_NOT_APPLIED,
            f"The game has none of the bets that the profile names, so what it requires of "
            f"{absent} was not applied.",
        )
        return
    unnamed = []
    for name in openings:
        bet = game.bets[game.figured_bets[name].kind]
        is_listed = bet.name != name and bet.label in unnamed
        if bet.name not in named and list(bet.lines()) and not is_listed:
            unnamed.append(bet.label)
    if unnamed:
        yield Reason(
            Cause.PROFILE_NOT_APPLIED,
            f"The profile does not name {listing(unnamed)}, and names {absent}, which the game "
            "lacks. If one is the other under a new name, its requirements were not applied.",
        )


def _few_rounds(cross_check: "CrossCheck") -> Iterator[Reason]:
    if cross_check.rounds < FEWEST_ROUNDS:
        played = counted(cross_check.rounds, "round")
        finding = f"The cross-check played only {played}, too few to confirm the figures."
        yield Reason(Cause.FEW_ROUNDS, f"{finding} Ask for at least {FEWEST_ROUNDS:,}.", finding)
