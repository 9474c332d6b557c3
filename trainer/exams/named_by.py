"""Which kinds of question can name a mistake, in some game or other."""

from rules.mistakes.kinds import MistakeKind
from trainer.exams.blueprint import OVERPAY, UNDERPAY
from trainer.questions.skills import BET_BY_BET_SKILLS, NET_SKILLS

# These ask what a dealt round pays: for every bet, for each seat's net, or for one bet alone.
BET_BY_BET = frozenset(BET_BY_BET_SKILLS)
BY_THE_NET = frozenset(NET_SKILLS)
MONEY_KINDS = BET_BY_BET | BY_THE_NET | {"bet"}

_MISREADINGS = (
    MistakeKind.ACE_KEPT_HIGH,
    MistakeKind.ACE_KEPT_LOW,
    MistakeKind.ACE_LOW_RUN_MISSED,
    MistakeKind.ACE_MISPLACED,
    MistakeKind.BUG_TAKEN_AS_WILD,
    MistakeKind.CORNER_RUN,
    MistakeKind.HAND_MISREAD,
    MistakeKind.MELD_MISSED,
    MistakeKind.MELD_USED_TWICE,
    MistakeKind.NATURAL_MISSED,
    MistakeKind.SPLIT_TAKEN_FOR_NATURAL,
    MistakeKind.TENS_KEPT,
    MistakeKind.UNSUITED_RUN,
    MistakeKind.WILD_CARD_MISSED,
    MistakeKind.WRONG_MELD,
    MistakeKind.ZEROS_MIXED,
)
_MISCOUNTED_STACKS = (
    MistakeKind.CHIP_MISCOUNTED,
    MistakeKind.STAKE_COUNTED,
    MistakeKind.WIN_NOT_PAID,
    MistakeKind.WRONG_LINE,
)
_MISSETS = (
    MistakeKind.FOUL_SET,
    MistakeKind.LATER_LINE_FOLLOWED,
    MistakeKind.UNFIT_LINE_FOLLOWED,
    MistakeKind.WRONG_CARD_OF_A_RANK,
    MistakeKind.WRONG_SINGLES,
)
_WRONG_ORDERS = (MistakeKind.WRONG_ORDER, MistakeKind.BUST_TAKEN_LATE)
_ONLY_BET_BY_BET = (MistakeKind.BONUS_NOT_DUE, MistakeKind.CHIP_MISCOUNTED)
_OF_ENVY = (
    MistakeKind.ENVY_BELOW_STAKE,
    MistakeKind.ENVY_FORGOTTEN,
    MistakeKind.ENVY_MISCOUNTED,
    MistakeKind.ENVY_NOT_DUE,
    MistakeKind.ENVY_TO_HOLDER,
    MistakeKind.ENVY_WITHOUT_BET,
)

# What each kind of question can name, apart from a wrong result of a dealt round.
_ALSO_NAMES: dict[str, tuple[str, ...]] = {
    "hand": (*_MISREADINGS, MistakeKind.SOFT_AND_HARD_MIXED),
    "totals": (*_MISREADINGS, MistakeKind.SOFT_AND_HARD_MIXED),
    "qualify": _MISREADINGS,
    "winner": (
        *_MISREADINGS,
        MistakeKind.EXCEPTION_MISSED,
        MistakeKind.FOUL_MISSED,
        MistakeKind.HANDS_REVERSED,
        MistakeKind.KICKER_IGNORED,
        MistakeKind.ONE_PART_JUDGED,
        MistakeKind.TIE_RULE,
    ),
    "joker": (MistakeKind.BUG_TAKEN_AS_WILD, MistakeKind.WILD_CARD_MISSED),
    "set": (*_MISSETS, MistakeKind.WILD_CARD_MISSED),
    "foul": (MistakeKind.FALSE_FOUL, MistakeKind.FOUL_MISSED),
    "draw": (
        MistakeKind.DRAW_MISSED,
        MistakeKind.DRAW_NOT_DUE,
        MistakeKind.DRAWN_TO_BEAT_PLAYER,
        MistakeKind.NATURAL_MISSED,
        MistakeKind.SOFT_AND_HARD_MIXED,
    ),
    "odds": (MistakeKind.WRONG_LINE, MistakeKind.PRIZE_AS_ODDS, MistakeKind.WRONG_SHARE),
    "settle": _ONLY_BET_BY_BET,
    "settle-table": (*_WRONG_ORDERS, *_ONLY_BET_BY_BET, *_OF_ENVY),
    "table": (*_WRONG_ORDERS, *_OF_ENVY),
    "envy": (*_OF_ENVY, OVERPAY, UNDERPAY),
    "chips": (MistakeKind.TOO_MANY_CHIPS, OVERPAY, UNDERPAY),
    "commission": (
        MistakeKind.COMMISSION_MISCOUNTED,
        MistakeKind.COMMISSION_MISSED,
        OVERPAY,
        UNDERPAY,
    ),
    "picture": (*_MISCOUNTED_STACKS, MistakeKind.CASH_MISCOUNTED, OVERPAY, UNDERPAY),
    "times": _MISCOUNTED_STACKS,
    "call": (
        MistakeKind.CALL_MISPLACED,
        MistakeKind.CHIP_MISCOUNTED,
        MistakeKind.LOSING_SHARES_FORGOTTEN,
        MistakeKind.STAKE_COUNTED,
        MistakeKind.WIN_NOT_PAID,
        MistakeKind.WINNER_TAKEN,
        MistakeKind.WRONG_STAKE,
        OVERPAY,
        UNDERPAY,
    ),
    "press": (
        MistakeKind.EVEN_MONEY_PAID,
        MistakeKind.ODDS_UPSIDE_DOWN,
        MistakeKind.OTHER_BETS_ODDS,
        MistakeKind.PRESS_NOT_TAKEN,
        MistakeKind.STAKE_COUNTED,
        MistakeKind.TRUE_ODDS_PAID,
        MistakeKind.WRONG_LINE,
        MistakeKind.WRONG_STAKE,
        MistakeKind.WRONGLY_ROUNDED,
        OVERPAY,
        UNDERPAY,
    ),
    "winners": (
        MistakeKind.EXCEPTION_MISSED,
        MistakeKind.LOSER_NOT_TAKEN,
        MistakeKind.WIN_NOT_PAID,
    ),
    "move": (
        MistakeKind.FREE_STAKE_MISJUDGED,
        MistakeKind.MOVE_AFTER_A_HIT,
        MistakeKind.MOVE_NOT_ALLOWED,
        MistakeKind.MOVE_REFUSED,
    ),
    "insurance": (
        MistakeKind.EVEN_MONEY_PAID,
        MistakeKind.HALF_DOLLAR_DROPPED,
        MistakeKind.INSURANCE_TOO_LARGE,
        MistakeKind.MOVE_NOT_ALLOWED,
        MistakeKind.MOVE_REFUSED,
    ),
}

# Every other mistake shows in what a dealt round is paid.
_NOT_IN_THE_PAY = frozenset(
    {
        *_WRONG_ORDERS,
        *_ALSO_NAMES["move"],
        *_MISSETS,
        MistakeKind.FALSE_FOUL,
        *_ONLY_BET_BY_BET,
        *_OF_ENVY,
        MistakeKind.CALL_MISPLACED,
        MistakeKind.CASH_MISCOUNTED,
        MistakeKind.PRESS_NOT_TAKEN,
        MistakeKind.DRAW_MISSED,
        MistakeKind.DRAW_NOT_DUE,
        MistakeKind.DRAWN_TO_BEAT_PLAYER,
        MistakeKind.SOFT_AND_HARD_MIXED,
        MistakeKind.TOO_MANY_CHIPS,
    }
)


def kinds_that_name(mistake: str) -> set[str]:
    """Every kind of question that can name a mistake."""
    kinds = other_kinds_that_name(mistake)
    if mistake not in _NOT_IN_THE_PAY:
        kinds |= MONEY_KINDS
    return kinds


def other_kinds_that_name(mistake: str) -> set[str]:
    """The kinds that can name a mistake by something other than what a dealt round is paid."""
    return {kind for kind, mistakes in _ALSO_NAMES.items() if mistake in mistakes}
