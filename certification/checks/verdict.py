"""The verdict on a game, and the reasons for it. Every front end shows this one structure."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import assert_never


class Verdict(StrEnum):
    """What a certification comes to, from the worst to the best. These are stored."""

    FAILED = "failed"
    PARTIAL = "partial"
    ATTENTION = "attention"
    PASSED = "passed"


class Cause(StrEnum):
    """The kind of thing that keeps a game from passing. Certificates store these keys."""

    FALSE_CLAIM = "false-claim"
    UNMET_REQUIREMENT = "unmet-requirement"
    SIMULATION_DISAGREES = "simulation-disagrees"
    UNSOUND_CERTIFICATE = "unsound-certificate"
    OTHER_GAME = "other-game"
    LEFT_OUT = "left-out"
    EDGE_NOT_CLAIMED = "edge-not-claimed"
    PROFILE_NOT_APPLIED = "profile-not-applied"
    FEW_ROUNDS = "few-rounds"
    ABOVE_BREAK_EVEN = "above-break-even"
    # The warnings of `validate`: those that a count gives, and those of the rules as written.
    FIGURES_WARNING = "figures-warning"
    RULES_WARNING = "rules-warning"

    @property
    def verdict(self) -> Verdict:
        """The best verdict that a game can have with this against it."""
        match self:
            case Cause.FALSE_CLAIM | Cause.UNMET_REQUIREMENT | Cause.SIMULATION_DISAGREES:
                return Verdict.FAILED
            case Cause.UNSOUND_CERTIFICATE | Cause.OTHER_GAME:
                return Verdict.FAILED
            case Cause.LEFT_OUT:
                return Verdict.PARTIAL
            case Cause.EDGE_NOT_CLAIMED | Cause.PROFILE_NOT_APPLIED | Cause.FEW_ROUNDS:
                return Verdict.ATTENTION
            case Cause.FIGURES_WARNING | Cause.RULES_WARNING | Cause.ABOVE_BREAK_EVEN:
                return Verdict.ATTENTION
            case _:
                assert_never(self)


@dataclass(frozen=True)
class Reason:
    """One thing that keeps a game from passing."""

    cause: Cause
    # Whole sentences, which may be reworded freely.
    text: str
    # Other words for a printed page, where the text points into a file or says how to mend one.
    on_paper: str = field(default="", compare=False)

    @property
    def printed(self) -> str:
        return self.on_paper or self.text

    def after(self, opening: str) -> "Reason":
        """The same reason, with some words before it."""
        return Reason(self.cause, opening + self.text, opening + self.printed)


@dataclass(frozen=True)
class Judgement:
    """All that stands against a game, from which its verdict follows."""

    reasons: tuple[Reason, ...]
    # The names of the opening and offered bets that were not checked.
    left_out: tuple[str, ...] = ()
    # A sentence for each kind of check that was made and found nothing wrong.
    confirmed: tuple[str, ...] = ()

    @property
    def verdict(self) -> Verdict:
        for verdict in Verdict:
            if self.reasons_for(verdict):
                return verdict
        return Verdict.PASSED

    @property
    def warnings(self) -> list[str]:
        return self.reasons_for(Verdict.ATTENTION)

    @property
    def printed_warnings(self) -> list[str]:
        """The warnings for a report, whose reader has none of the files."""
        warnings = [one for one in self.reasons if one.cause.verdict is Verdict.ATTENTION]
        return [warning.printed for warning in warnings]

    def reasons_for(self, verdict: Verdict) -> list[str]:
        return [reason.text for reason in self.reasons if reason.cause.verdict is verdict]
