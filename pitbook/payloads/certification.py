"""A certification as JSON. Exact ratios are strings in lowest terms, as shares of 1.

Its bets and claims are those of a certificate, which are frozen. The rest is free to grow.
"""

from certification.certificates.caps import caps_json
from certification.certificates.check_records import (
    compliance_json,
    cross_check_json,
    judgement_json,
)
from certification.certificates.format_1 import bets_json, claim_json
from certification.certificates.lettered import versions_json
from certification.certify import Certification
from certification.checks.claims.reproducing import ClaimCheck
from pitbook.payloads.games import offered_json
from pitbook.payloads.together import together_json
from pitbook.payloads.values import Payload
from rules.comparing.digest import rules_digest


def certification_json(certification: Certification) -> Payload:
    payload = {
        "game": certification.game.name,
        "fingerprint": certification.fingerprint,
        "rules_digest": rules_digest(certification.game),
        "currency": certification.game.currency.code,
        "passed": certification.passed,
        **judgement_json(certification.judgement),
        "bets": _bets_json(certification),
        "claims": [_explained_claim_json(check) for check in certification.claims],
    }
    payload |= caps_json(certification)
    if certification.versions:
        payload["lettered_paytables"] = {
            "offered": offered_json(certification.game),
            "versions": versions_json(certification, _bets_json),
        }
    if certification.scope.expose:
        payload["exposed"] = dict(certification.scope.expose)
    if certification.compliance:
        payload["profile"] = compliance_json(certification.compliance)
    if certification.cross_check:
        payload["cross_check"] = cross_check_json(certification.cross_check)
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
        payload["explanations"] = check.explanations_and_advice
        payload["nearest"] = [
            {"name": measure.name, "figure": measure.figure, "matches": measure.matches}
            for measure in check.nearest
        ]
    return payload
