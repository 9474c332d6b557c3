"""What the second edition of a certificate adds around format 1: its verdict, and its checks.

The keys, and what each `Cause` stands for, are FROZEN. The sentences are not, and nothing here
compares them.
"""

import json
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from certification.certificates.check_records import (
    compliance_json,
    cross_check_json,
    judgement_json,
)
from certification.certificates.format_1 import Record
from certification.certify import Certification, Sample
from certification.checks.judging import claims_left_out
from certification.checks.verdict import Cause, Judgement, Reason
from rules.basics.errors import InputError
from rules.writing.resolved_rules import plain_data, written_claim

if TYPE_CHECKING:
    from certification.checks.profiles import Profile

EDITION = 2
ADDED_KEYS = (
    "edition",
    "verdict",
    "warnings",
    "left_out",
    "reasons",
    "claims_left_out",
    "profile",
    "cross_check",
)
# A longer cross-check is played again only this far, so that no certificate can hold `verify` up.
MOST_ROUNDS_REPLAYED = 250_000

# These follow from what a certificate holds, and are the same in every release.
_LASTING_CAUSES = {
    Cause.FALSE_CLAIM,
    Cause.UNMET_REQUIREMENT,
    Cause.LEFT_OUT,
    Cause.EDGE_NOT_CLAIMED,
    Cause.PROFILE_NOT_APPLIED,
    Cause.FEW_ROUNDS,
    Cause.ABOVE_BREAK_EVEN,
}
# These may rest on what cannot be had again: the game's own files, or a longer simulation.
_CAUSES_KEPT = {Cause.RULES_WARNING, Cause.SIMULATION_DISAGREES}


def additions_json(certification: Certification) -> Record:
    unchecked = claims_left_out(certification.game, certification.bets)
    record = {
        "edition": EDITION,
        **judgement_json(certification.judgement),
        "claims_left_out": [written_claim(claim) for claim in unchecked],
        "profile": None,
        "cross_check": None,
    }
    if compliance := certification.compliance:
        rules = plain_data(compliance.profile.document)
        record["profile"] = compliance_json(compliance) | {"rules": rules}
    if certification.cross_check:
        record["cross_check"] = cross_check_json(certification.cross_check)
    return record


def has_additions(certificate: Record) -> bool:
    """One that has any of the added keys is held to them all."""
    return any(key in certificate for key in ADDED_KEYS)


def check_additions_are_whole(certificate: Record) -> None:
    for key in ADDED_KEYS:
        if key not in certificate:
            raise InputError(f'its "{key}" is missing.')
    for key in ("warnings", "reasons", "claims_left_out"):
        if not isinstance(certificate[key], list):
            raise InputError(f'its "{key}" is not a list.')


def rules_with_every_claim(certificate: Record) -> Any:
    rules = certificate.get("rules")
    if not isinstance(rules, dict) or not isinstance(rules.get("claims"), list):
        return rules
    return rules | {"claims": rules["claims"] + certificate["claims_left_out"]}


def recorded_profile(certificate: Record) -> "Profile | None":
    record = certificate["profile"]
    if record is None:
        return None
    from certification.checks.profiles import profile_from_text

    if not isinstance(record, dict):
        raise InputError("its profile is missing a part.")
    text = json.dumps(record.get("rules"), indent=2, ensure_ascii=False)
    return profile_from_text(text, "profile")


def recorded_sample(certificate: Record) -> Sample | None:
    match certificate["cross_check"]:
        case None:
            return None
        case {"rounds": int(rounds), "seed": int(seed), "passed": bool()} if rounds > 1:
            return Sample(min(rounds, MOST_ROUNDS_REPLAYED), seed)
        case _:
            raise InputError("its cross-check is missing a part.")


def recorded_judgement(certificate: Record) -> Judgement:
    try:
        reasons = [
            Reason(Cause(item["cause"]), str(item["why"])) for item in certificate["reasons"]
        ]
    except (KeyError, TypeError, ValueError):
        raise InputError("the reasons for its verdict cannot be read.") from None
    return Judgement(tuple(reasons))


def comparable_additions(record: Record) -> Record:
    """The additions that are the same in every release: no sentence, and nothing a seed deals."""
    comparable = {"edition": record["edition"], "left_out": _unordered(record["left_out"])}
    if profile := record["profile"]:
        comparable["profile"] = profile | {
            "requirements": _unordered(_findings(profile.get("requirements"))),
            "not_in_game": _unordered(profile.get("not_in_game")),
        }
    return comparable


def _findings(requirements: Any) -> Any:
    try:
        return [{"bet": finding["bet"], "met": finding["met"]} for finding in requirements]
    except (KeyError, TypeError):
        return requirements


def _unordered(items: Any) -> Any:
    """These lists follow the order of keys in the rules, which a file's layout may change."""
    if isinstance(items, list):
        return sorted(items, key=json.dumps)
    return items


def verdict_problems(
    certificate: Record, recorded: Judgement, found: Judgement, *, is_of_this_release: bool
) -> Iterator[str]:
    """A sentence for each way in which the verdict that is stated cannot be the one issued."""
    recorded_causes = {reason.cause for reason in recorded.reasons}
    found_causes = {reason.cause for reason in found.reasons}
    must_be_recorded = _LASTING_CAUSES | {Cause.SIMULATION_DISAGREES}
    # A later release may warn of more, and that does not make an earlier certificate unsound.
    if is_of_this_release:
        must_be_recorded.add(Cause.FIGURES_WARNING)
    for reason in found.reasons:
        if reason.cause in must_be_recorded - recorded_causes:
            yield f"Its verdict leaves this out: {reason.text}"
    for cause in sorted(_LASTING_CAUSES & recorded_causes - found_causes):
        yield f'Its verdict gives "{cause}" as a reason, which does not hold.'

    if certificate["verdict"] != recorded.verdict:
        yield f"Its verdict is not the one that its reasons give, which is {recorded.verdict}."
    if len(certificate["warnings"]) != len(recorded.warnings):
        yield "Its warnings are not those that its reasons give."
    disagreed = Cause.SIMULATION_DISAGREES in recorded_causes
    if certificate["cross_check"] and certificate["cross_check"]["passed"] == disagreed:
        yield "Its cross-check does not have the result that its reasons give."


def reasons_kept(recorded: Judgement, found: Judgement) -> Iterator[Reason]:
    """What stood against the game when it was certified, and was not found again.

    These are taken on trust, since they can only make the verdict worse.
    """
    for reason in recorded.reasons:
        if reason.cause in _CAUSES_KEPT and reason not in found.reasons:
            yield Reason(reason.cause, f"When it was issued: {reason.text}")
