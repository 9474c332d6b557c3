"""The certificate: a game's resolved rules and figures, in a file that anyone can check."""

import hashlib
import json
import textwrap
from datetime import date
from pathlib import Path
from typing import Any, TypeAlias

from certification.certificates import caps, joint_edges, lettered
from certification.certificates.edition_2 import EDITION, additions_json
from certification.certificates.format_1 import findings_json, scope_json
from certification.certify import Certification
from rules.basics.errors import InputError
from rules.basics.saving import write_whole
from rules.basics.text_files import NotTextError, read_text
from rules.comparing.digest import rules_digest
from rules.syntax.document import CERTIFICATE_KIND
from rules.writing.resolved_rules import resolved_rules

FORMAT = 1
KIND = CERTIFICATE_KIND

Certificate: TypeAlias = dict[str, Any]

# The entries that vouch for all the others.
_SEALS = ("digest", "signature")
# Both are far beyond what any certificate has.
_MOST_DEPTH = 30
_MOST_DIGITS = 2000
_MOST_LETTERS_SHOWN = 40


def issue(
    certification: Certification,
    version: str,
    today: date,
    private_key: Path | None = None,
    password: str | None = None,
) -> Certificate:
    """Makes a certificate, and signs it if it is given the file of a private key."""
    claims = [check.claim for check in certification.claims]
    certificate = {
        "kind": KIND,
        "format": FORMAT,
        "version": version,
        "issued": today.isoformat(),
        **additions_json(certification),
        **findings_json(certification),
        "rules_digest": rules_digest(certification.game),
        joint_edges.KEY: joint_edges.joint_edges_json(certification),
        "scope": scope_json(certification),
        "rules": resolved_rules(certification.game, claims),
    }
    if certification.game.caps:
        certificate |= caps.caps_json(certification)
    if certification.versions:
        certificate[lettered.KEY] = lettered.lettered_json(certification)
    certificate["digest"] = digest(certificate)
    if private_key:
        from certification.certificates.signing import load_private_key, sign

        key = load_private_key(private_key, password)
        certificate["signature"] = sign(key, signed_bytes(certificate))
    return certificate


def signed_bytes(certificate: Certificate) -> bytes:
    """What the digest and the signature cover: all the rest, however the file is laid out."""
    body = {key: value for key, value in certificate.items() if key not in _SEALS}
    return json.dumps(body, sort_keys=True, separators=(",", ":")).encode()


def digest(certificate: Certificate) -> str:
    return f"sha256:{hashlib.sha256(signed_bytes(certificate)).hexdigest()}"


def write_certificate(certificate: Certificate, path: Path) -> None:
    write_whole(path, f"{json.dumps(certificate, indent=2)}\n".encode())


def read_certificate(path: Path) -> Certificate:
    """Reads a file that says it is a certificate in this format. Nothing else in it is checked."""
    try:
        certificate = json.loads(
            read_text(path), object_pairs_hook=_refuse_repeated_keys, parse_int=_whole_number
        )
        _refuse_deep_nesting(certificate)
    except NotTextError:
        raise InputError(
            f'{path} is not a certificate. Give the JSON file that "certify --certificate" wrote, '
            "and not a report."
        ) from None
    except RecursionError:
        raise InputError(
            f"{path} is not a certificate: it cannot be read as JSON (it is nested more than "
            f"{_MOST_DEPTH} deep)."
        ) from None
    except ValueError as error:
        raise InputError(
            f"{path} is not a certificate: it cannot be read as JSON ({error})."
        ) from None
    if not isinstance(certificate, dict) or certificate.get("kind") != KIND:
        raise InputError(f'{path} is not a certificate. Make one with "certify --certificate".')
    if certificate.get("format") != FORMAT:
        given = textwrap.shorten(str(certificate.get("format")), _MOST_LETTERS_SHOWN)
        raise InputError(
            f"{path} is in certificate format {given}, and this Pitbook reads "
            f"format {FORMAT}. A later format needs a later Pitbook."
        )
    edition = certificate.get("edition")
    if isinstance(edition, int) and edition > EDITION:
        raise InputError(f"{path} is a certificate of edition {edition}, for a later Pitbook.")
    return certificate


def _whole_number(digits: str) -> int:
    if len(digits) > _MOST_DIGITS:
        raise ValueError(f"a number has more than {_MOST_DIGITS:,} digits")
    return int(digits)


def _refuse_deep_nesting(value: Any, depth: int = 0) -> None:
    """Raises what the JSON reader does, at a depth that all the later checks can bear."""
    if depth > _MOST_DEPTH:
        raise RecursionError
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, list):
        for inner in value:
            _refuse_deep_nesting(inner, depth + 1)


def _refuse_repeated_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """With a repeated key, a reader could see one figure while another is checked."""
    entries = dict(pairs)
    if len(entries) < len(pairs):
        raise ValueError("a key is given twice")
    return entries
