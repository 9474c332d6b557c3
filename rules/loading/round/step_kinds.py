"""The kinds of step that a `round` can list, and the keys that each may have."""

from enum import StrEnum
from typing import assert_never

from rules.basics.words import listing, quoted
from rules.syntax.nodes import MappingNode


class StepKind(StrEnum):
    """What a step does. The value is the key that says so in a game file."""

    DEAL = "deal"
    DECIDE = "decide"
    OFFER = "offer"
    PEEK = "peek"
    TURN = "turn"
    DRAW = "draw"
    SET = "set"
    SPIN = "spin"
    ROLL = "roll"


def kind_of_step(step: MappingNode) -> StepKind:
    """The kind of a step. Refuses one with no kind, or with a key that its kind does not take."""
    kinds = [kind for kind in StepKind if kind in step.entries]
    if not kinds:
        raise step.error(f"A step needs one of {listing(map(quoted, StepKind), 'or')}.")
    kind = StepKind.DECIDE if StepKind.DECIDE in kinds else kinds[0]
    if deals_until(step):
        _check_keys_beside_until(step)
    stray_keys = step.entries.keys() - {kind} - _other_keys(kind)
    if stray_keys:
        stray = min(stray_keys)
        raise step.key(stray).error(
            f'A step that {kind}s cannot also have "{stray}". Start a new one with "- ".'
        )
    return kind


def deals_until(step: MappingNode) -> bool:
    """Whether a step deals card after card, until one matches."""
    return StepKind.DEAL in step and "until" in step


def _check_keys_beside_until(step: MappingNode) -> None:
    if unwanted := step.given(["face", "when", "shared", "logged-as"]):
        raise step.key(unwanted[0]).error(
            f'A deal with an "until" cannot have "{unwanted[0]}". Its cards are always dealt, '
            "face up, for the whole table."
        )


def _other_keys(kind: StepKind) -> set[str]:
    """The keys that may stand beside the one that says what a step does."""
    match kind:
        case StepKind.DEAL:
            return {"to", "face", "when", "shared", "logged-as", "until"}
        case StepKind.DECIDE:
            return {"when"}
        case StepKind.OFFER:
            return {"choice", "also-called", "even-money", "times", "when"}
        case StepKind.PEEK:
            return {"for"}
        case StepKind.TURN:
            return {"bet", "until"}
        case StepKind.DRAW:
            return {"table", "repeats"}
        case StepKind.SET:
            return {"by"}
        case StepKind.SPIN | StepKind.ROLL:
            return {"logged-as", "until"}
        case _:
            assert_never(kind)
