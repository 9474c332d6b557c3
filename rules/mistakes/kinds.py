"""The mistakes that can be named. Records and exam blueprints keep these spellings."""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from rules.basics.money import Cents
from rules.rankings.values import HandValue


class MistakeKind(StrEnum):
    """The kinds of mistake, the likeliest first.

    That order decides between two mistakes that give the same amount.
    """

    PRIZE_WITH_STAKE = "prize-with-stake"
    PRIZE_AS_ODDS = "prize-as-odds"
    WRONG_SHARE = "wrong-share"
    SWEPT_AFTER_FOLD = "swept-after-fold"
    ENVY_FORGOTTEN = "envy-forgotten"
    ENVY_TO_HOLDER = "envy-to-holder"
    ENVY_WITHOUT_BET = "envy-without-bet"
    ENVY_BELOW_STAKE = "envy-below-stake"
    ENVY_MISCOUNTED = "envy-miscounted"
    ENVY_NOT_DUE = "envy-not-due"
    EVEN_MONEY_PAID = "even-money-paid"
    HALF_DOLLAR_DROPPED = "half-dollar-dropped"
    OTHER_TABLES_ODDS = "other-tables-odds"
    INSURANCE_PAID_EVEN = "insurance-paid-even"
    INSURANCE_LEFT_UP = "insurance-left-up"
    INSURANCE_TOO_LARGE = "insurance-too-large"
    SPLIT_TAKEN_FOR_NATURAL = "split-taken-for-natural"
    ADDED_STAKES_LEFT = "added-stakes-left"
    DOUBLE_MISSED = "double-missed"
    FREE_STAKE_TAKEN = "free-stake-taken"
    FREE_STAKE_NOT_PAID = "free-stake-not-paid"
    BUST_SPARED = "bust-spared"
    BONUS_LEFT_OUT = "bonus-left-out"
    BONUS_NOT_DUE = "bonus-not-due"
    COMMISSION_MISSED = "commission-missed"
    COMMISSION_MISCOUNTED = "commission-miscounted"
    EXCEPTION_MISSED = "exception-missed"
    HALF_MISSED = "half-missed"
    PULLED_BET_SETTLED = "pulled-bet-settled"
    FOUL_MISSED = "foul-missed"
    PUSH_PAID = "push-paid"
    ACE_KEPT_HIGH = "ace-kept-high"
    ACE_KEPT_LOW = "ace-kept-low"
    NATURAL_MISSED = "natural-missed"
    WILD_CARD_MISSED = "wild-card-missed"
    BUG_TAKEN_AS_WILD = "bug-taken-as-wild"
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
    SPLIT_SETTLED_AS_ONE = "split-settled-as-one"
    ONE_PART_JUDGED = "one-part-judged"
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
    HAND_MISREAD = "hand-misread"
    WRONG_STAKE = "wrong-stake"
    SIGN_REVERSED = "sign-reversed"
    WRONG_ORDER = "wrong-order"
    TOO_MANY_CHIPS = "too-many-chips"
    DRAW_MISSED = "draw-missed"
    DRAW_NOT_DUE = "draw-not-due"
    SOFT_AND_HARD_MIXED = "soft-and-hard-mixed"
    DRAWN_TO_BEAT_PLAYER = "drawn-to-beat-player"
    MOVE_AFTER_A_HIT = "move-after-a-hit"
    MOVE_NOT_ALLOWED = "move-not-allowed"
    MOVE_REFUSED = "move-refused"
    FREE_STAKE_MISJUDGED = "free-stake-misjudged"
    BUST_TAKEN_LATE = "bust-taken-late"
    CHIP_MISCOUNTED = "chip-miscounted"
    CASH_MISCOUNTED = "cash-miscounted"
    FOUL_SET = "foul-set"
    FALSE_FOUL = "false-foul"
    LATER_LINE_FOLLOWED = "later-line-followed"
    UNFIT_LINE_FOLLOWED = "unfit-line-followed"
    WRONG_SINGLES = "wrong-singles"
    WRONG_CARD_OF_A_RANK = "wrong-card-of-a-rank"
    CALL_MISPLACED = "call-misplaced"
    LOSING_SHARES_FORGOTTEN = "losing-shares-forgotten"
    TRUE_ODDS_PAID = "true-odds-paid"
    OTHER_BETS_ODDS = "other-bets-odds"
    ODDS_UPSIDE_DOWN = "odds-upside-down"
    WRONGLY_ROUNDED = "wrongly-rounded"
    LEFT_WORKING = "left-working"
    TAKEN_FOR_OFF = "taken-for-off"
    FIRST_ROLL_MISSED = "first-roll-missed"
    SETTLED_TOO_SOON = "settled-too-soon"
    BET_MISPLACED = "bet-misplaced"
    PRESS_NOT_TAKEN = "press-not-taken"


class Mistake(NamedTuple):
    """One thing that a dealer may have done wrong, and the rule that it breaks."""

    kind: MistakeKind
    # What was done, worded to follow "You" or "The dealer".
    did: str
    # The rule, in whole sentences. Empty where it goes without saying. Join several with
    # `Sentences`, so that a correction can leave out any that it gives elsewhere.
    rule: str
    # Each bet's net result, as the mistake would settle it.
    nets: Mapping[str, Cents] = {}
    # The net of each of the player's hands, where the mistake is on the bet of a turn.
    by_hand: tuple[Cents, ...] = ()


class Slip(NamedTuple):
    """A mistake on one bet or one hand, and the net that it is then given."""

    mistake: Mistake
    net: Cents


class Misreading(NamedTuple):
    """A mistake in reading a hand, and the value that the hand is then taken to have."""

    mistake: Mistake
    value: HandValue
