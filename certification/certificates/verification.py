"""Checks a certificate by working everything out again from the rules inside it."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from certification.certificates.certificate import Certificate, digest, findings, signed_bytes
from certification.certificates.format_1 import scope_from_json
from certification.certify import certify
from certification.resources import UNWATCHED, Resources
from rules.basics.errors import InputError
from rules.comparing.differences import Difference, differences
from rules.loading.loader import load_resolved
from rules.model.game import Game

UNSIGNED, UNCHECKED, GENUINE, NOT_GENUINE = "unsigned", "not checked", "valid", "invalid"


@dataclass(frozen=True)
class Verification:
    """`game_differences` is None where no game was given, or the certified one cannot be read."""

    problems: list[str]
    signature: str
    game_differences: list[Difference] | None

    @property
    def passed(self) -> bool:
        return not self.problems and not self.game_differences


def verify(
    certificate: Certificate,
    game: Game | None,
    public_key: Path | None,
    resources: Resources = UNWATCHED,
) -> Verification:
    """No stored result is used."""
    problems = []
    if certificate.get("digest") != digest(certificate):
        problems.append("It was changed after it was issued: its digest does not match.")
    signature = _signature(certificate, public_key)
    if public_key and signature != GENUINE:
        problems.append(
            "It is not signed."
            if signature == UNSIGNED
            else "It was not signed by this key as it stands."
        )
    try:
        certified = load_resolved(
            json.dumps(certificate.get("rules"), indent=2, ensure_ascii=False), "rules"
        )
        scope = scope_from_json(certified, certificate.get("scope"))
        found = findings(certify(certified, scope, replace(resources, results=None)))
    except InputError as error:
        return Verification([*problems, f"Its rules cannot be used: {error}"], signature, None)
    problems += _mismatches("", {key: certificate.get(key) for key in found}, found)
    return Verification(problems, signature, differences(certified, game) if game else None)


def _signature(certificate: Certificate, public_key: Path | None) -> str:
    if not public_key:
        return UNCHECKED if "signature" in certificate else UNSIGNED
    from certification.certificates.signing import is_signed, load_public_key

    key = load_public_key(public_key)
    if "signature" not in certificate:
        return UNSIGNED
    return (
        GENUINE
        if is_signed(key, signed_bytes(certificate), certificate["signature"])
        else NOT_GENUINE
    )


def _mismatches(where: str, stated: Any, found: Any) -> Iterator[str]:
    if isinstance(stated, dict) and isinstance(found, dict):
        for key in found | stated:
            yield from _mismatches(f"{where}.{key}".lstrip("."), stated.get(key), found.get(key))
    elif isinstance(stated, list) and isinstance(found, list) and len(stated) == len(found):
        for number, (one, other) in enumerate(zip(stated, found, strict=True)):
            yield from _mismatches(f"{where}[{number}]", one, other)
    elif json.dumps(stated) != json.dumps(found):
        given, true = (json.dumps(each)[:80] for each in (stated, found))
        yield f"{where} is given as {given}, but comes to {true}."
