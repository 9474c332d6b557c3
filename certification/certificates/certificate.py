"""The certificate: a game's resolved rules and figures, in a file that anyone can check."""

import hashlib
import json
from datetime import date
from pathlib import Path
from typing import Any

from certification.certificates.format_1 import bets_json, claim_json, scope_json
from certification.certify import Certification
from rules.basics.errors import InputError
from rules.basics.text_files import read_text
from rules.writing.resolved_rules import resolved_rules

FORMAT = 1
KIND = "pitbook-certificate"

Certificate = dict[str, Any]


def findings(certification: Certification) -> Certificate:
    """The part of a certificate that can be worked out again from its rules."""
    return {
        "game": certification.game.name,
        "fingerprint": certification.fingerprint,
        "claims_reproduced": all(check.reproduced for check in certification.claims),
        "bets": bets_json(certification),
        "claims": list(map(claim_json, certification.claims)),
    }


def issue(certification: Certification, version: str, today: date) -> Certificate:
    certificate = {
        "kind": KIND,
        "format": FORMAT,
        "version": version,
        "issued": today.isoformat(),
        **findings(certification),
        "scope": scope_json(certification),
        "rules": resolved_rules(
            certification.game, (check.claim for check in certification.claims)
        ),
    }
    return certificate | {"digest": digest(certificate)}


def signed_bytes(certificate: Certificate) -> bytes:
    """What the digest and the signature cover: all the rest, however the file is laid out."""
    body = {key: value for key, value in certificate.items() if key not in ("digest", "signature")}
    return json.dumps(body, sort_keys=True, separators=(",", ":")).encode()


def digest(certificate: Certificate) -> str:
    return f"sha256:{hashlib.sha256(signed_bytes(certificate)).hexdigest()}"


def certificate_bytes(certificate: Certificate) -> bytes:
    return f"{json.dumps(certificate, indent=2)}\n".encode()


def read_certificate(path: Path) -> Certificate:
    try:
        certificate = json.loads(read_text(path), object_pairs_hook=_without_repeats)
    except (ValueError, RecursionError) as error:
        raise InputError(
            f"{path} is not a certificate: it cannot be read as JSON ({error})."
        ) from None
    if not isinstance(certificate, dict) or certificate.get("kind") != KIND:
        raise InputError(f'{path} is not a certificate. Make one with "certify --certificate".')
    if certificate.get("format") != FORMAT:
        raise InputError(
            f"{path} is in certificate format {certificate.get('format')}, and this Pitbook reads "
            f"format {FORMAT}. A later format needs a later Pitbook."
        )
    return certificate


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """With a repeated key, a reader could see one figure while another is checked."""
    if len(dict(pairs)) < len(pairs):
        raise ValueError("a key is given twice")
    return dict(pairs)
