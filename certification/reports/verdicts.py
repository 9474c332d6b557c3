"""What was checked and how it came out, as blocks for the terminal and for every report."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, TypeAlias

from certification.certify import Certification, Scope
from certification.checks.claims import ClaimCheck
from documents.blocks import Heading, Paragraph, Table, Verdict
from rules.basics.money import dollars
from rules.basics.numbers import percent
from rules.basics.words import counted, listing
from rules.model.game import Game

if TYPE_CHECKING:
    from certification.checks.compliance import Compliance
    from certification.checks.cross_check import CrossCheck

# The blocks that the terminal and the workbook can show too.
CheckBlock: TypeAlias = Heading | Paragraph | Table


def verdict(certification: Certification) -> Verdict:
    claims, failed = certification.claims, sum(not each.reproduced for each in certification.claims)
    total = counted(len(claims), "claim")
    parts = [f"{failed} of {total} not reproduced." if failed else f"{total} reproduced."] * bool(
        claims
    )
    if compliance := certification.compliance:
        unmet, required = (
            sum(not each.met for each in compliance.findings),
            counted(len(compliance.findings), "requirement"),
        )
        parts.append(f"{unmet} of {required} not met." if unmet else f"{required} met.")
    if check := certification.cross_check:
        parts.append(
            f"The simulation {'agrees' if check.passed else 'disagrees'} with the exact figures."
        )
    if not parts:
        return Verdict(
            "NO CLAIMS", "The figures are exact, and nothing was claimed to hold them to.", True
        )
    return Verdict(
        "PASSED" if certification.passed else "FAILED", " ".join(parts), certification.passed
    )


def checks(certification: Certification) -> Iterator[CheckBlock]:
    if certification.claims:
        yield from _claims(certification.game, certification.scope, certification.claims)
    if certification.compliance:
        yield from _compliance(certification.game, certification.compliance)
    if certification.cross_check:
        yield from _cross_check(certification.game, certification.cross_check)


def _claims(game: Game, scope: Scope, checks: tuple[ClaimCheck, ...]) -> Iterator[CheckBlock]:
    def name(check: ClaimCheck) -> str:
        stake = f" at {dollars(check.claim.stake)}" if check.claim.stake else ""
        return f"{game.bets[check.claim.bet].label}{stake}: {check.claim.subject}"

    rows = [
        [
            name(check),
            check.claim.text,
            check.found,
            "reproduced" if check.reproduced else "NOT REPRODUCED",
        ]
        for check in checks
    ]
    yield Heading("Claims")
    yield Table(["Claim", "Claimed", "Found", "Verdict"], rows, "lrrl")
    if scope.stakes or scope.expose:
        yield Paragraph(
            "Claims are held to the game as it is written, with no card exposed, and without caps "
            "or rounding unless they name a stake."
        )
    for check in (check for check in checks if check.explanations or check.nearest):
        yield Paragraph(
            " ".join([f"{name(check)} is not {check.claim.text}.", *check.explanations])
        )
        if check.nearest:
            yield Table(
                ["Nearest true measures", "Figure"],
                [[m.name, m.figure] for m in check.nearest],
                "lr",
            )


def _compliance(game: Game, compliance: "Compliance") -> Iterator[CheckBlock]:
    profile = compliance.profile
    rows = [
        [
            f"{game.bets[each.bet].label}: {each.requirement}",
            each.found,
            "met" if each.met else "NOT MET",
        ]
        for each in compliance.findings
    ]
    yield Heading("Requirements")
    yield Paragraph(f"{profile.jurisdiction}, dated {profile.dated}. Source: {profile.source}")
    yield Table(["Requirement", "Found", "Verdict"], rows, "lll")
    if compliance.not_in_game:
        yield Paragraph(
            f"Not applied, since the game has no such bet: {listing(compliance.not_in_game)}."
        )


def _cross_check(game: Game, check: "CrossCheck") -> Iterator[CheckBlock]:
    from certification.checks.cross_check import RETURN, SIGNIFICANCE

    failures = check.failures
    rows = [
        [
            f"{game.bets[each.bet].label}: {each.title}",
            percent(each.exact),
            percent(each.simulated),
            "DISAGREES" if each in failures else "agrees",
        ]
        for each in check.comparisons
        if each.name == RETURN or each in failures
    ]
    yield Heading("Cross-check")
    yield Paragraph(
        f"The referee settled {check.rounds:,} random rounds from seed {check.seed}. Each "
        "outcome's frequency and each bet's return were compared with the exact figures: "
        f"{len(check.comparisons)} comparisons, of which {len(failures) or 'none'} failed. "
        "The significance is "
        f"{percent(SIGNIFICANCE, 1)} over all of them together, by Bonferroni's rule."
    )
    yield Table(["Comparison", "Exact", "Simulated", "Verdict"], rows, "lrrl")
