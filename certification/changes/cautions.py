"""What whoever signs for a change should know: the warnings, and what was not checked."""

from collections.abc import Iterator

from certification.certify import Scope, certify
from certification.changes.play import is_only_defined
from certification.checks.judging import bets_claimed_of
from certification.checks.verdict import Cause, Verdict
from certification.checks.warnings.together import warnings_about
from certification.comparison import BeforeAndAfter, GameComparison
from certification.reports.verdicts import claim_title, found_text
from certification.resources import Resources
from rules.basics.words import listing
from rules.model.claims import FigureClaim
from rules.model.versions import standing_letters, version_of
from rules.wording.claims import claimed_text
from rules.wording.lettered import letters_title, titled_letters

PRESENT = "the present game"
PROPOSED = "the proposed game"


def warnings_for_filing(comparison: GameComparison, resources: Resources) -> list[str]:
    """The comparison's own warnings, and what certifying the proposed game finds against it."""
    return [
        *_against_the_proposed_game(comparison, resources),
        *comparison.warnings_calling(PRESENT, PROPOSED),
        *_claims_made_untrue(comparison),
    ]


def _against_the_proposed_game(comparison: GameComparison, resources: Resources) -> Iterator[str]:
    game = version_of(comparison.new, {})
    certification = certify(game, Scope(), resources)
    told_by_the_comparison = warnings_about(comparison.new_together)
    for reason in certification.judgement.reasons:
        # The report gives every edge itself, so one that the file does not claim is no gap in it.
        if reason.cause.verdict is not Verdict.ATTENTION or reason.cause is Cause.EDGE_NOT_CLAIMED:
            continue
        if reason.text not in told_by_the_comparison:
            yield f"In {PROPOSED}: {reason.printed}"
    for check in certification.claims:
        if not check.reproduced:
            found = f"it is {found_text(game, check)}" if check.found else "it cannot be checked"
            yield (
                f"A claim of {PROPOSED} is NOT REPRODUCED. {claim_title(game, check.claim)} is "
                f"claimed as {claimed_text(game, check.claim)}, but {found}."
            )


def _claims_made_untrue(comparison: GameComparison) -> Iterator[str]:
    """The figures that the present game rightly claims, and that the change moves."""
    old = version_of(comparison.old, {})
    untrue = []
    for claim in old.claims:
        if isinstance(claim, FigureClaim) and _is_unconditional(claim):
            bets = [comparison.bets[name] for name in bets_claimed_of(old, claim)]
            if any(_is_made_untrue(claim, bet) for bet in bets):
                untrue.append(f"{claim_title(old, claim)} {claimed_text(old, claim)}")
    if untrue:
        yield (
            f"These claims of {PRESENT} no longer hold, and must be corrected wherever they are "
            f"filed or printed. {'; '.join(untrue)}."
        )


def _is_made_untrue(claim: FigureClaim, bet: BeforeAndAfter) -> bool:
    if bet.before is None or bet.after is None:
        return False
    return bet.before.figures.reproduces(claim) and not bet.after.figures.reproduces(claim)


def _is_unconditional(claim: FigureClaim) -> bool:
    """Whether a claim is of the figures that a comparison has: at best play, and at no stake."""
    names_a_table = claim.stake is not None or claim.meter is not None or claim.players != 1
    return not names_a_table and not claim.by_house_way


def not_checked(comparison: GameComparison) -> Iterator[str]:
    yield (
        "This is not a certification. The figures are counted exactly, but were not confirmed by "
        "simulation or held to any jurisdiction's requirements. Equipment and conduct are not "
        "covered."
    )
    yield "It is not known how much players will bet after the change, or how well they will play."
    for name, game in ((PRESENT, comparison.old), (PROPOSED, comparison.new)):
        if game.lettering:
            used = letters_title(titled_letters(game, standing_letters(game).items()))
            yield f"Of the lettered paytables of {name}, only this was compared: {used}."
    if comparison.old.caps or comparison.new.caps:
        yield "The win an hour gives each bet the caps on a hand and on the table to itself."
    if comparison.changes and (labels := _played_hand_by_hand(comparison)):
        yield f"Best play for {listing(labels)} was not compared for every exact set of cards."


def _played_hand_by_hand(comparison: GameComparison) -> list[str]:
    """The bets whose best play is more than its sentence can hold."""
    labels = []
    for name, bet in comparison.bets.items():
        strategy = bet.after.figures.strategy if bet.before and bet.after else None
        if strategy and (is_only_defined(bet) or not strategy.is_simple):
            labels.append(comparison.new.figured_bets[name].label)
    return labels
