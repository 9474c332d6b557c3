"""The mistakes in paying a bet that is shared among others, at a wheel or at dice."""

from fractions import Fraction

from rules.basics.money import Cents
from rules.mistakes.kinds import Mistake, MistakeKind
from rules.model.game import Game
from rules.model.pays import LOSES, pay_words
from rules.model.sharing import Paid, number_of_parts
from rules.referee.bet_result import BetResult


def stake_of_a_part(result: BetResult) -> Fraction:
    return Fraction(result.stake_cents, number_of_parts(result.bet))


def stake_lost(result: BetResult) -> Cents:
    """What was on the shares that lost."""
    parts = sum(share.parts for share in result.shares if share.pay == LOSES)
    return int(parts * stake_of_a_part(result))


def losing_shares_forgotten(game: Game, result: BetResult) -> tuple[Mistake, Cents]:
    """The mistake, and the net that it gives."""
    lost = stake_lost(result)
    rule = f"{game.currency.amount(lost)} of the stake has lost, and comes out of the win."
    mistake = Mistake(MistakeKind.LOSING_SHARES_FORGOTTEN, "forgot the losing shares", rule)
    return mistake, result.net_cents + lost


def whole_stake_paid(game: Game, result: BetResult, winner: Paid) -> tuple[Mistake, Cents]:
    """The mistake of paying all the stake as if it were on one share, and the net that it gives."""
    on_it = game.currency.amount(int(winner.parts * stake_of_a_part(result)))
    did = f"paid the whole stake at {pay_words(winner.pay)}"
    mistake = Mistake(MistakeKind.WRONG_STAKE, did, f"Only {on_it} is on the {winner.bet.label}.")
    return mistake, game.rounding.net(result.stake_cents, winner.pay)
