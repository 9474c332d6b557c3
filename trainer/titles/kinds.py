"""What a trainee is told that each kind of question, and each kind of mistake, is called."""

from collections import Counter

from rules.basics.words import listing, sentence
from rules.mistakes.kinds import MistakeKind

_MOST_LISTED = 3

# By the name that `--kind` and the records use.
SKILL_TITLES = {
    "hand": "Read the hand",
    "totals": "Call the totals",
    "joker": "Read the joker",
    "set": "Set the house way",
    "foul": "Spot a foul",
    "qualify": "Qualifying",
    "winner": "Who wins",
    "draw": "The next card",
    "move": "The player's move",
    "insurance": "Insurance",
    "odds": "Know the odds",
    "bet": "Pay one bet",
    "settle": "Take and pay",
    "settle-table": "Take and pay a full table",
    "payout": "Net one seat",
    "table": "Net a full table",
    "envy": "Envy",
    "chips": "Cut the chips",
    "commission": "Commission",
    "picture": "Picture bets",
    "times": "Times tables",
    "call": "Call bets",
    "press": "Presses",
    "winners": "Find the winning bets",
    "error": "Check a dealer's work",
    "procedure": "House procedure",
}

# Each is worded to follow "Watch for" and "Failed outright for".
MISTAKE_TITLES: dict[str, str] = {
    # An exam's blueprint may name these two beside the kinds.
    "any-overpay": "paying too much",
    "any-underpay": "paying too little",
    MistakeKind.PRIZE_WITH_STAKE: "leaving the stake beside a prize",
    MistakeKind.PRIZE_AS_ODDS: "paying a prize as odds",
    MistakeKind.WRONG_SHARE: "paying the wrong share of the meter",
    MistakeKind.SWEPT_AFTER_FOLD: "sweeping a prize with a fold",
    MistakeKind.ENVY_FORGOTTEN: "forgetting envy",
    MistakeKind.ENVY_TO_HOLDER: "paying a seat envy for its own hand",
    MistakeKind.ENVY_WITHOUT_BET: "paying envy to a seat without the bet",
    MistakeKind.ENVY_BELOW_STAKE: "paying envy on too small a stake",
    MistakeKind.ENVY_MISCOUNTED: "paying the wrong amount of envy",
    MistakeKind.ENVY_NOT_DUE: "paying envy that no hand earned",
    MistakeKind.EVEN_MONEY_PAID: "paying even money where more is due",
    MistakeKind.HALF_DOLLAR_DROPPED: "dropping the odd half",
    MistakeKind.OTHER_TABLES_ODDS: "paying another table's odds",
    MistakeKind.INSURANCE_PAID_EVEN: "paying insurance at even money",
    MistakeKind.INSURANCE_LEFT_UP: "leaving lost insurance up",
    MistakeKind.INSURANCE_TOO_LARGE: "allowing too much insurance",
    MistakeKind.SPLIT_TAKEN_FOR_NATURAL: "paying a split hand as a natural",
    MistakeKind.ADDED_STAKES_LEFT: "leaving lost doubles and splits up",
    MistakeKind.DOUBLE_MISSED: "overlooking a double",
    MistakeKind.FREE_STAKE_TAKEN: "taking a free stake",
    MistakeKind.FREE_STAKE_NOT_PAID: "not paying a free stake",
    MistakeKind.BUST_SPARED: "sparing a hand that has bust",
    MistakeKind.BONUS_LEFT_OUT: "leaving out a bonus",
    MistakeKind.BONUS_NOT_DUE: "paying a bonus that is not due",
    MistakeKind.COMMISSION_MISSED: "forgetting the commission",
    MistakeKind.COMMISSION_MISCOUNTED: "miscounting the commission",
    MistakeKind.EXCEPTION_MISSED: "missing an exception",
    MistakeKind.HALF_MISSED: "missing that only half is settled",
    MistakeKind.PULLED_BET_SETTLED: "settling a bet that was pulled back",
    MistakeKind.PUSH_PAID: "paying a push",
    MistakeKind.ACE_KEPT_HIGH: "keeping an ace high",
    MistakeKind.ACE_KEPT_LOW: "keeping an ace low",
    MistakeKind.NATURAL_MISSED: "missing a natural",
    MistakeKind.WILD_CARD_MISSED: "missing a joker or a wild card",
    MistakeKind.BUG_TAKEN_AS_WILD: "taking a joker as fully wild",
    MistakeKind.ACE_LOW_RUN_MISSED: "missing a run with a low ace",
    MistakeKind.CORNER_RUN: "counting a run round the corner",
    MistakeKind.MELD_USED_TWICE: "using a card in two melds",
    MistakeKind.WRONG_MELD: "choosing the worse meld",
    MistakeKind.TENS_KEPT: "not dropping the tens",
    MistakeKind.ACE_MISPLACED: "ranking an ace wrongly",
    MistakeKind.ZEROS_MIXED: "mixing up the zeros",
    MistakeKind.KICKER_IGNORED: "ignoring the kicker",
    MistakeKind.TIE_RULE: "settling a tie wrongly",
    MistakeKind.HAND_MISREAD: "misreading a hand",
    MistakeKind.WRONG_LINE: "paying the wrong odds",
    MistakeKind.SPLIT_SETTLED_AS_ONE: "settling split hands as one",
    MistakeKind.HANDS_REVERSED: "giving the win to the wrong hand",
    MistakeKind.WIN_NOT_PAID: "not paying a winner",
    MistakeKind.STAKE_COUNTED: "counting the stake in",
    MistakeKind.QUALIFIER_MISJUDGED: "misjudging whether a hand qualifies",
    MistakeKind.FORFEIT_MISSED: "overlooking what a fold loses",
    MistakeKind.CAP_MISSED: "paying over the maximum",
    MistakeKind.HAND_MISREAD: "misreading a hand",
    MistakeKind.MELD_MISSED: "missing a meld",
    MistakeKind.UNSUITED_RUN: "counting a run of mixed suits",
    MistakeKind.WINNER_TAKEN: "taking a winner",
    MistakeKind.PUSH_TAKEN: "taking a push",
    MistakeKind.LOSER_NOT_TAKEN: "not taking a loser",
    MistakeKind.WRONG_STAKE: "paying on the wrong stake",
    MistakeKind.SIGN_REVERSED: "mixing up a win and a loss",
    MistakeKind.WRONG_ORDER: "settling out of order",
    MistakeKind.TOO_MANY_CHIPS: "using too many chips",
    MistakeKind.DRAW_MISSED: "missing a draw",
    MistakeKind.DRAW_NOT_DUE: "drawing a card that is not due",
    MistakeKind.SOFT_AND_HARD_MIXED: "mixing up soft and hard totals",
    MistakeKind.DRAWN_TO_BEAT_PLAYER: "drawing by the player's total",
    MistakeKind.MOVE_AFTER_A_HIT: "allowing a move too late",
    MistakeKind.MOVE_NOT_ALLOWED: "allowing a move against the rules",
    MistakeKind.MOVE_REFUSED: "refusing a move that is allowed",
    MistakeKind.FREE_STAKE_MISJUDGED: "misjudging whether a move is free",
    MistakeKind.BUST_TAKEN_LATE: "taking a bust late",
    MistakeKind.CHIP_MISCOUNTED: "miscounting the chips",
    MistakeKind.CASH_MISCOUNTED: "miscounting the cash",
    MistakeKind.FOUL_MISSED: "missing a foul",
    MistakeKind.FALSE_FOUL: "calling a foul that is none",
    MistakeKind.FOUL_SET: "setting a hand foul",
    MistakeKind.ONE_PART_JUDGED: "going by only one of the two hands",
    MistakeKind.LATER_LINE_FOLLOWED: "following a later line of the house way",
    MistakeKind.UNFIT_LINE_FOLLOWED: "following a line that does not fit",
    MistakeKind.WRONG_SINGLES: "setting the wrong singles low",
    MistakeKind.WRONG_CARD_OF_A_RANK: "setting the wrong card of a rank low",
    MistakeKind.CALL_MISPLACED: "misplacing a call bet",
    MistakeKind.LOSING_SHARES_FORGOTTEN: "forgetting the losing shares",
    MistakeKind.TRUE_ODDS_PAID: "paying true odds where less is due",
    MistakeKind.OTHER_BETS_ODDS: "paying another bet's odds",
    MistakeKind.ODDS_UPSIDE_DOWN: "turning the odds upside down",
    MistakeKind.WRONGLY_ROUNDED: "rounding the wrong way",
    MistakeKind.LEFT_WORKING: "settling a bet that is off",
    MistakeKind.TAKEN_FOR_OFF: "passing over a bet that is called on",
    MistakeKind.FIRST_ROLL_MISSED: "settling a new bet as if it had a number",
    MistakeKind.SETTLED_TOO_SOON: "settling a bet that is not decided",
    MistakeKind.BET_MISPLACED: "leaving a bet in the wrong place",
    MistakeKind.PRESS_NOT_TAKEN: "not taking a press out of the win",
}


def skill_title(skill: str) -> str:
    """A kind of question in words. Merged records may hold a kind that this release lacks."""
    return SKILL_TITLES.get(skill, sentence(skill.replace("-", " ")))


def mistake_title(kind: str) -> str:
    """A kind of mistake in words. Merged records may hold a kind that this release lacks.

    >>> mistake_title("push-paid")
    'paying a push'
    """
    return MISTAKE_TITLES.get(kind, kind.replace("-", " "))


def commonest_mistakes(times_made: Counter[str]) -> str:
    """The commonest kinds of mistake, each with the number of times that it was made.

    >>> commonest_mistakes(Counter({"push-paid": 1, "wrong-line": 4}))
    'paying the wrong odds (4) and paying a push (1)'
    """
    commonest = times_made.most_common(_MOST_LISTED)
    return listing(f"{mistake_title(kind)} ({times})" for kind, times in commonest)
