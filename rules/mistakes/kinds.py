"""The mistakes that can be named. Records and exam blueprints keep these spellings."""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from rules.basics.money import Cents


class MistakeKind(StrEnum):
    """The kinds of mistake, the likeliest first.

    That order decides between two mistakes that give the same amount.
    """

    BONUS_LEFT_OUT = "bonus-left-out"
    COMMISSION_MISSED = "commission-missed"
    COMMISSION_MISCOUNTED = "commission-miscounted"
    EXCEPTION_MISSED = "exception-missed"
    HALF_MISSED = "half-missed"
    PULLED_BET_SETTLED = "pulled-bet-settled"
    PUSH_PAID = "push-paid"
    ACE_LOW_RUN_MISSED = "ace-low-run-missed"
    CORNER_RUN = "corner-run"
    MELD_USED_TWICE = "meld-used-twice"
    WRONG_MELD = "wrong-meld"
    TENS_KEPT = "tens-kept"
    ACE_MISPLACED = "ace-misplaced"
    ZEROS_MIXED = "zeros-mixed"
    KICKER_IGNORED = "kicker-ignored"
    TIE_RULE = "tie-rule"
    WRONG_LINE = "wrong-line"
    HANDS_REVERSED = "hands-reversed"
    WIN_NOT_PAID = "win-not-paid"
    STAKE_COUNTED = "stake-counted"
    QUALIFIER_MISJUDGED = "qualifier-misjudged"
    FORFEIT_MISSED = "forfeit-missed"
    CAP_MISSED = "cap-missed"
    MELD_MISSED = "meld-missed"
    UNSUITED_RUN = "unsuited-run"
    WINNER_TAKEN = "winner-taken"
    PUSH_TAKEN = "push-taken"
    LOSER_NOT_TAKEN = "loser-not-taken"
    WRONG_STAKE = "wrong-stake"
    SIGN_REVERSED = "sign-reversed"
    WRONG_ORDER = "wrong-order"
    TOO_MANY_CHIPS = "too-many-chips"
    DRAW_MISSED = "draw-missed"
    DRAW_NOT_DUE = "draw-not-due"
    NATURAL_MISSED = "natural-missed"
    CHIP_MISCOUNTED = "chip-miscounted"
    CASH_MISCOUNTED = "cash-miscounted"


class Mistake(NamedTuple):
    """One thing that a dealer may have done wrong, and the rule that it breaks."""

    kind: MistakeKind
    # What was done, worded to follow "You" or "The dealer".
    did: str
    # The rule, in whole sentences. Empty where it goes without saying.
    rule: str
    # Each bet's net result, as the mistake would settle it.
    nets: Mapping[str, Cents] = {}
