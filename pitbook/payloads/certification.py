"""A certification as JSON. Exact ratios are strings in lowest terms, as shares of 1.

Its bets and claims are those of a certificate, which are frozen. The rest is free to grow.
"""

from typing import TYPE_CHECKING

from certification.certificates.format_1 import bets_json, claim_json
from certification.certify import Certification
from certification.checks.claims import ClaimCheck
from pitbook.payloads.together import together_json
from pitbook.payloads.values import Payload
from rules.comparing.digest import rules_digest

if TYPE_CHECKING:
    from certification.checks.compliance import Compliance
    from certification.checks.cross_check import CrossCheck


def certification_json(certification: Certification) -> Payload:
    payload = {
        "game": certification.game.name,
        "fingerprint": certification.fingerprint,
        "rules_digest": rules_digest(certification.game),
        "passed": certification.passed,
        "bets": _bets_json(certification),
        "claims": [_explained_claim_json(check) for check in certification.claims],
    }
    if certification.scope.expose:
        payload["exposed"] = dict(certification.scope.expose)
    if certification.compliance:
        payload["profile"] = _compliance_json(certification.compliance)
    if certification.cross_check:
        payload["cross_check"] = _cross_check_json(certification.cross_check)
    return payload


def _bets_json(certification: Certification) -> Payload:
    bets = bets_json(certification)
    for name, bet in bets.items():
        if together := certification.analyser.side_bets.pair(name):
            bet["with_opening_bet"] = together_json(together)
    return bets


def _explained_claim_json(check: ClaimCheck) -> Payload:
    payload = claim_json(check)
    if not check.reproduced:
        payload["explanations"] = list(check.explanations)
        payload["nearest"] = [
            {"name": measure.name, "figure": measure.figure, "matches": measure.matches}
            for measure in check.nearest
        ]
    return payload


def _compliance_json(compliance: "Compliance") -> Payload:
    requirements = []
    for finding in compliance.findings:
        requirements.append(
            {
                "bet": finding.bet,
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


def _cross_check_json(check: "CrossCheck") -> Payload:
    from certification.checks.cross_check import SIGNIFICANCE

    comparisons = []
    for comparison in check.comparisons:
        comparisons.append(
            {
                "bet": comparison.bet,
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
