"""The verification of a certificate, as JSON."""

from certification.certificates.certificate import Certificate
from certification.certificates.check_records import judgement_json
from certification.certificates.verification import Verification
from pitbook.payloads.differences import differences_json
from pitbook.payloads.values import Payload
from rules.writing.resolved_rules import written_claim


def verification_json(certificate: Certificate, verification: Verification) -> Payload:
    payload = {
        "passed": verification.passed,
        **judgement_json(verification.judgement),
        "claims_left_out": [written_claim(claim) for claim in verification.claims_left_out],
        "game": certificate.get("game"),
        "fingerprint": certificate.get("fingerprint"),
        "problems": verification.problems,
        "signature": verification.signature.value,
    }
    if verification.game_differences is not None:
        payload["same_game"] = not verification.game_differences
        payload["differences"] = differences_json(verification.game_differences)
    if verification.certification:
        payload["currency"] = verification.certification.game.currency.code
    if verification.other_currency:
        payload["game_currency"] = verification.other_currency.code
    if verification.letters:
        payload["paytables_used"] = [] if verification.game_differences else verification.letters
    return payload
