"""The mistake of paying "30 for 1" as 30 to 1, which hands over the stake twice."""

from rules.basics.money import Cents
from rules.mistakes.kinds import Mistake, MistakeKind
from rules.model.bets import Bet
from rules.model.game import Game
from rules.model.pays import ForPay, pay_words


def for_paid_as_to(game: Game, bet: Bet, stake: Cents, pay: ForPay) -> Mistake:
    did = f"paid the {bet.label} at {pay_words(pay + 1)}, and not {pay_words(pay)}"
    rule = f'"For" counts the stake in, so the win is {game.currency.amount(stake)} less.'
    net = game.payout(bet, stake, pay + 1)
    return Mistake(MistakeKind.STAKE_COUNTED, did, rule, {bet.name: net})
