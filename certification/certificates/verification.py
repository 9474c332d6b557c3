"""Checks a certificate by working everything out again from the rules inside it."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from pathlib import Path
from typing import Any

from certification.certificates import caps, edition_1, edition_2, joint_edges, lettered
from certification.certificates.certificate import Certificate, digest, signed_bytes
from certification.certificates.format_1 import findings_json, scope_from_json
from certification.certify import Certification, certify
from certification.checks.judging import claims_left_out
from certification.checks.verdict import Cause, Judgement, Reason
from certification.resources import UNWATCHED, Resources
from rules.basics.currency import Currency
from rules.basics.errors import InputError
from rules.comparing.difference import Difference
from rules.comparing.digest import rules_digest
from rules.loading.loader import load_resolved
from rules.model.claims import AnyClaim
from rules.model.game import Game
from rules.model.versions import Letters, all_claims

# A value that does not agree is quoted up to this many characters.
_LONGEST_QUOTE = 80


class Signature(StrEnum):
    """What is known of a certificate's signature."""

    UNSIGNED = "unsigned"
    NOT_CHECKED = "not checked"  # it has one, but no public key was given
    VALID = "valid"
    INVALID = "invalid"


@dataclass(frozen=True)
class Verification:
    """Whether a certificate is sound, and whether a game is the one that it certifies."""

    # A sentence for each thing that is wrong with the certificate itself.
    problems: list[str]
    signature: Signature
    # None where no game was given, or the certified one cannot be read.
    game_differences: list[Difference] | None
    # The game that was certified, as it was worked out again. None where it cannot be read.
    certification: Certification | None = None
    # What the certificate records against the game, beyond what was found again.
    recorded_reasons: tuple[Reason, ...] = ()
    # The certified letters that the game uses, or if it differs those that come nearest to it.
    # There are several where it names no table in play.
    letters: tuple[Letters, ...] = ()
    # That of the game given, where it is not the certified game's.
    other_currency: Currency | None = None
    # The claims that the game's own file makes, and that the certificate does not hold.
    other_claims: tuple[AnyClaim, ...] = ()

    @property
    def passed(self) -> bool:
        """Whether the certificate is true to the game. It may truly record a game that failed."""
        return not self.problems and not self.game_differences

    @property
    def judgement(self) -> Judgement:
        """The verdict on the game, as it was worked out again, and on the certificate itself."""
        reasons = []
        if self.problems:
            reasons.append(Reason(Cause.UNSOUND_CERTIFICATE, "The certificate is not sound."))
        if self.game_differences:
            reasons.append(Reason(Cause.OTHER_GAME, "The game given is not the one certified."))
        if self.certification is None:
            return Judgement(tuple(reasons))
        found = self.certification.judgement
        judgement = replace(found, reasons=(*reasons, *found.reasons, *self.recorded_reasons))
        if self.passed and not self.recorded_reasons:
            return judgement
        return replace(judgement, confirmed=())

    @property
    def claims_left_out(self) -> list[AnyClaim]:
        if self.certification is None:
            return []
        return claims_left_out(self.certification.game, self.certification.bets)


def verify(
    certificate: Certificate,
    game: Game | None,
    public_key: Path | None,
    resources: Resources = UNWATCHED,
    version: str | None = None,
) -> Verification:
    """Checks the digest and every figure, and also the signature and the game if it can.

    `version` is that of this Pitbook.
    """
    problems = []
    if certificate.get("digest") != digest(certificate):
        problems.append("It was changed after it was issued: its digest does not match.")

    signature = _check_signature(certificate, public_key)
    if signature is Signature.INVALID:
        problems.append("It was not signed by this key as it stands.")
    elif signature is Signature.UNSIGNED and public_key:
        problems.append("It is not signed.")

    try:
        certification = _certify_again(certificate, resources)
        findings = findings_json(certification)
        verdict_problems, recorded = _check_additions(certificate, certification, version)
    except InputError as error:
        problems.append(f"Its rules cannot be used: {error}")
        return Verification(problems, signature, game_differences=None)
    for key, found in findings.items():
        problems += _mismatches(key, certificate.get(key), found)
    # The first certificates have none. `differences` compares their rules in full all the same.
    if "rules_digest" in certificate:
        stated = certificate["rules_digest"]
        problems += _mismatches("rules_digest", stated, rules_digest(certification.game))
    if joint_edges.KEY in certificate:
        stated = certificate[joint_edges.KEY]
        found = joint_edges.joint_edges_to_compare(stated, certification)
        problems += _mismatches(joint_edges.KEY, stated, found)
    problems += _cap_problems(certificate, certification)
    letters = lettered.lettered_json(certification)
    problems += _mismatches(lettered.KEY, certificate.get(lettered.KEY), letters)
    problems += verdict_problems

    if game is None:
        return Verification(problems, signature, None, certification, recorded)
    matches = lettered.matches(certification.game, game)
    used = tuple(match.letters for match in matches if match.letters)
    other_currency = None if game.currency == certification.game.currency else game.currency
    return Verification(
        problems,
        signature,
        matches[0].differences,
        certification,
        recorded,
        used,
        other_currency,
        _claims_not_certified(game, certification.game),
    )


def _claims_not_certified(game: Game, certified: Game) -> tuple[AnyClaim, ...]:
    """Claims are no part of the rules, so a file with false ones may be the certified game."""
    if "claims" not in game.origin.own:
        return ()
    held = {(claim, claim.text) for claim in all_claims(certified)}
    return tuple(claim for claim in all_claims(game) if (claim, claim.text) not in held)


def _cap_problems(certificate: Certificate, certification: Certification) -> Iterator[str]:
    """Only the certificate of a game with shared caps has these figures."""
    for key in caps.KEYS:
        if key in certificate:
            yield from _mismatches(key, certificate[key], caps.caps_json(certification).get(key))


def _certify_again(certificate: Certificate, resources: Resources) -> Certification:
    """Certifies the rules inside a certificate, with its checks. No stored result is used."""
    profile = None
    sample = None
    if edition_2.has_additions(certificate):
        edition_2.check_additions_are_whole(certificate)
        rules = edition_2.rules_with_every_claim(certificate)
        game = _load(lettered.with_letters_in_order(rules, certificate))
        profile = edition_2.recorded_profile(certificate)
        sample = edition_2.recorded_sample(certificate)
    else:
        game = _load_first_edition(certificate.get("rules"))
    scope = scope_from_json(game, certificate.get("scope"))
    return certify(game, scope, replace(resources, results=None), profile=profile, sample=sample)


def _load_first_edition(rules: Any) -> Game:
    rules = edition_1.with_chips(rules)
    try:
        return _load(edition_1.with_inherited_marks(rules))
    except InputError:
        # A paytable may share only its name with a bundled one, whose marks then do not fit it.
        return _load(rules)


def _load(rules: Any) -> Game:
    return load_resolved(json.dumps(rules, indent=2, ensure_ascii=False), "rules")


def _check_additions(
    certificate: Certificate, certification: Certification, version: str | None
) -> tuple[list[str], tuple[Reason, ...]]:
    """What is wrong with the verdict and checks that it records, and the reasons to keep."""
    if not edition_2.has_additions(certificate):
        return [], ()
    problems: list[str] = []
    stated = edition_2.comparable_additions(certificate)
    found = edition_2.comparable_additions(edition_2.additions_json(certification))
    for key in found:
        problems += _mismatches(key, stated.get(key), found[key])
    recorded = edition_2.recorded_judgement(certificate)
    problems += edition_2.verdict_problems(
        certificate,
        recorded,
        certification.judgement,
        is_of_this_release=certificate.get("version") == version,
    )
    return problems, tuple(edition_2.reasons_kept(recorded, certification.judgement))


def _check_signature(certificate: Certificate, public_key: Path | None) -> Signature:
    has_signature = "signature" in certificate
    if public_key is None:
        return Signature.NOT_CHECKED if has_signature else Signature.UNSIGNED
    from certification.certificates.signing import is_signed, load_public_key

    # A file that is not a key is refused even where there is no signature to check.
    key = load_public_key(public_key)
    if not has_signature:
        return Signature.UNSIGNED
    if is_signed(key, signed_bytes(certificate), certificate["signature"]):
        return Signature.VALID
    return Signature.INVALID


def _mismatches(where: str, stated: Any, found: Any) -> Iterator[str]:
    """A sentence for each place in which two JSON values differ, as in "bets.ante.variance"."""
    if isinstance(stated, dict) and isinstance(found, dict):
        for key in found | stated:
            yield from _mismatches(f"{where}.{key}", stated.get(key), found.get(key))
        return
    if isinstance(stated, list) and isinstance(found, list) and len(stated) == len(found):
        for index in range(len(found)):
            yield from _mismatches(f"{where}[{index}]", stated[index], found[index])
        return
    # They are compared as text, since Python holds 1, 1.0 and True to be equal.
    stated_text = json.dumps(stated)
    found_text = json.dumps(found)
    if stated_text != found_text:
        yield (
            f"{where} is given as {stated_text[:_LONGEST_QUOTE]}, "
            f"but comes to {found_text[:_LONGEST_QUOTE]}."
        )
