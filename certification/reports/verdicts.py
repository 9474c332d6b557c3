"""What was checked and how it came out, as blocks for the terminal and for every report."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, TypeAlias

from certification.certify import Certification, Scope
from certification.checks.claims.reproducing import ClaimCheck
from certification.checks.judging import claims_left_out
from certification.reports.presentation import NOT_COUNTED
from documents.blocks import Heading, Paragraph, Table
from rules.basics.numbers import percent
from rules.basics.words import listing
from rules.model.claims import AnyClaim, LetterPairs, Measure, SeatClaim
from rules.model.game import Game
from rules.wording.claims import claimed_text, money_in_words, where_it_holds
from rules.wording.lettered import label_with_letters, titled_letters

# Most certifications ask for neither of these checks, and start sooner without their modules.
if TYPE_CHECKING:
    from certification.checks.compliance import Compliance, Finding
    from certification.checks.cross_check import CheckedFigure, CrossCheck

# The blocks that the terminal and the workbook can show too.
CheckBlock: TypeAlias = Heading | Paragraph | Table

_CLAIMS_IGNORE_THE_SCOPE = (
    "Claims are held to the game as it is written, with no card exposed, and without caps or "
    "rounding unless they name a stake."
)
_CLAIMS_IGNORE_THE_METER = (
    "A claim is held to the meter and the players that it names, or else to the seed and to one "
    "player."
)
_ALL_BETS = "All bets"
_RETURNS_AT_THE_SEED = (
    "Unless a requirement says otherwise, a return is for one player, with any meter at its seed."
)


def checks(certification: Certification, *, with_advice: bool = False) -> Iterator[CheckBlock]:
    """A section for each kind of check that was made. Advice on mending a file is optional."""
    game = certification.game
    if certification.claims:
        yield from _claims(game, certification.scope, certification.claims)
    for check in certification.claims:
        if check.explanations or check.nearest:
            why = check.explanations_and_advice if with_advice else check.explanations
            yield from _false_claim(game, check, why)
    yield from _unchecked_claims(game, claims_left_out(game, certification.bets))
    if certification.compliance:
        yield from _compliance(game, certification.compliance)
    if certification.cross_check:
        yield from _cross_check(game, certification.cross_check)


def failures(certification: Certification) -> Iterator[str]:
    """A sentence for each claim, requirement or comparison that failed."""
    game = certification.game
    for check in certification.claims:
        if not check.reproduced:
            found = found_text(game, check)
            title = claim_title(game, check.claim)
            yield f"{title} is {found}, but {claimed_text(game, check.claim)} is claimed."
    if certification.compliance:
        for finding in certification.compliance.findings:
            if not finding.met:
                yield f"{_requirement_title(game, finding)} is required. Found: {finding.found}."
    if certification.cross_check:
        for comparison in certification.cross_check.failures:
            yield (
                f"{_comparison_title(game, comparison)} is {percent(comparison.exact)} by the "
                f"count, but {percent(comparison.simulated)} in the simulation."
            )


def _claims(game: Game, scope: Scope, claims: Sequence[ClaimCheck]) -> Iterator[CheckBlock]:
    rows = []
    for check in claims:
        result = "reproduced" if check.reproduced else "NOT REPRODUCED"
        figures = [claimed_text(game, check.claim), found_text(game, check)]
        rows.append([claim_title(game, check.claim), *figures, result])
    yield Heading("Claims")
    yield Table(["Claim", "Claimed", "Found", "Verdict"], rows, "lrrl")
    if scope.stakes or scope.expose:
        yield Paragraph(_CLAIMS_IGNORE_THE_SCOPE)
    if game.has_prizes and (scope.meter is not None or scope.players > 1):
        yield Paragraph(_CLAIMS_IGNORE_THE_METER)


def _unchecked_claims(game: Game, claims: Sequence[AnyClaim]) -> Iterator[CheckBlock]:
    if claims:
        rows = []
        for claim in claims:
            rows.append([claim_title(game, claim), claimed_text(game, claim), "NOT CHECKED"])
        yield Heading("Claims left out")
        yield Table(["Claim", "Claimed", "Verdict"], rows, "lrl")


def _false_claim(game: Game, check: ClaimCheck, why: Sequence[str]) -> Iterator[CheckBlock]:
    """How a false claim may have come about."""
    denial = f"{claim_title(game, check.claim)} is not {claimed_text(game, check.claim)}."
    if check.found is None:
        denial = f"{claim_title(game, check.claim)} cannot be checked."
    yield Paragraph(" ".join([denial, *why]))
    if check.nearest:
        rows = [[measure.name, measure.figure] for measure in check.nearest]
        yield Table(["Nearest true measures", "Figure"], rows, "lr")


def claim_title(game: Game, claim: AnyClaim) -> str:
    if isinstance(claim, SeatClaim):
        return f"{_with_letters(game, _ALL_BETS, claim.letters)}: {claim.subject}"
    label = _with_letters(game, game.bet(claim.name).label, claim.letters)
    return f"{label}{where_it_holds(game, claim)}: {claim.subject}"


def found_text(game: Game, check: ClaimCheck) -> str:
    """The figure that was found, with the game's currency if it is money."""
    if check.found and check.claim.measure is Measure.BREAK_EVEN_METER:
        return money_in_words(game, check.found)
    return check.found_in_words or NOT_COUNTED


def _requirement_title(game: Game, finding: "Finding") -> str:
    subject = _ALL_BETS if finding.is_of_a_seat else game.bet(finding.bet).label
    return f"{_with_letters(game, subject, finding.letters)}: {finding.requirement}"


def _comparison_title(game: Game, comparison: "CheckedFigure") -> str:
    label = _with_letters(game, game.bet(comparison.bet).label, comparison.letters)
    return f"{label}: {comparison.title}"


def _with_letters(game: Game, label: str, letters: LetterPairs) -> str:
    return label_with_letters(label, titled_letters(game, letters))


def _compliance(game: Game, compliance: "Compliance") -> Iterator[CheckBlock]:
    profile = compliance.profile
    rows = []
    for finding in compliance.findings:
        requirement = _requirement_title(game, finding)
        rows.append([requirement, finding.found, "met" if finding.met else "NOT MET"])
    yield Heading("Requirements")
    yield Paragraph(f"{profile.jurisdiction}, dated {profile.dated}. Source: {profile.source}")
    yield Table(["Requirement", "Found", "Verdict"], rows, "lll")
    if game.has_prizes:
        yield Paragraph(_RETURNS_AT_THE_SEED)
    if compliance.not_in_game:
        absent = listing(compliance.not_in_game)
        yield Paragraph(f"Not applied, since the game has no such bet: {absent}.")


def _on_lengths(check: "CrossCheck") -> str:
    from certification.checks.cross_check_runs import FEWEST_FOR_LENGTH

    if check.rounds < FEWEST_FOR_LENGTH:
        return f"How long each bet lasts was not compared. That takes {FEWEST_FOR_LENGTH:,} rounds."
    return "Those comparisons include how long each bet lasts, which is judged by the normal curve."


def _cross_check(game: Game, check: "CrossCheck") -> Iterator[CheckBlock]:
    """Each bet's return, and of the outcomes only those that disagree."""
    from certification.checks.cross_check import SIGNIFICANCE

    rows = []
    for comparison in check.comparisons:
        agrees = check.agrees(comparison)
        if agrees and not comparison.is_headline:
            continue
        title = _comparison_title(game, comparison)
        result = "agrees" if agrees else "DISAGREES"
        rows.append([title, percent(comparison.exact), percent(comparison.simulated), result])
    failed = "none" if check.passed else len(check.failures)
    yield Heading("Cross-check")
    played = f"The referee settled {check.rounds:,} random rounds from seed {check.seed}."
    if game.has_runs:
        played = (
            f"Each bet was made {check.rounds:,} times, from seed {check.seed}, and the referee "
            "played it to its end each time."
        )
    yield Paragraph(
        f"{played} Each "
        "outcome's frequency and each bet's return were compared with the exact figures: "
        f"{len(check.comparisons)} comparisons, of which {failed} failed. The significance is "
        f"{percent(SIGNIFICANCE, 1)} over all of them together, by Bonferroni's rule."
    )
    if game.has_runs:
        yield Paragraph(_on_lengths(check))
    if game.has_prizes:
        yield Paragraph(
            "One seat was played, and any meter stood still, so each return is without envy. A "
            "prize that is too rare to come in so many rounds is hardly tested, and one that does "
            "come can take the simulated return far from the exact one."
        )
    if game.lettering:
        yield Paragraph("That many rounds were played with each of the lettered paytables.")
    if game.turn:
        yield Paragraph(f"The outcomes of the {game.bets[game.turn.bet].label} bet are hands.")
    for offer in game.offers:
        label = game.bets[offer.bet].label
        yield Paragraph(f"The {label} bet was taken whenever offered, which changes no other bet.")
    yield Table(["Comparison", "Exact", "Simulated", "Verdict"], rows, "lrrl")
