"""The verdict, a profile's findings and a cross-check as JSON, for certificates and for scripts."""

from typing import TYPE_CHECKING

from certification.certificates.format_1 import Record, letters_json
from certification.checks.verdict import Judgement

if TYPE_CHECKING:
    from certification.checks.compliance import Compliance
    from certification.checks.cross_check import CrossCheck


def judgement_json(judgement: Judgement) -> Record:
    return {
        "verdict": judgement.verdict.value,
        "warnings": judgement.warnings,
        "left_out": list(judgement.left_out),
        "reasons": [{"cause": one.cause.value, "why": one.text} for one in judgement.reasons],
    }


def compliance_json(compliance: "Compliance") -> Record:
    requirements = []
    for finding in compliance.findings:
        requirements.append(
            {
                "bet": finding.bet,
                **letters_json(finding.letters),
                "requirement": finding.requirement,
                "found": finding.found,
                "met": finding.met,
            }
        )
    return {
        "jurisdiction": compliance.profile.jurisdiction,
        "dated": compliance.profile.dated.isoformat(),
        "source": compliance.profile.source,
        "passed": compliance.passed,
        "requirements": requirements,
        "not_in_game": list(compliance.not_in_game),
    }


def cross_check_json(check: "CrossCheck") -> Record:
    from certification.checks.cross_check import SIGNIFICANCE

    comparisons = []
    for comparison in check.comparisons:
        comparisons.append(
            {
                "bet": comparison.bet,
                **letters_json(comparison.letters),
                "what": comparison.name,
                "exact": str(comparison.exact),
                "simulated": str(comparison.simulated),
                "agrees": check.agrees(comparison),
            }
        )
    return {
        "passed": check.passed,
        "rounds": check.rounds,
        "seed": check.seed,
        "significance": str(SIGNIFICANCE),
        "comparisons": comparisons,
    }
