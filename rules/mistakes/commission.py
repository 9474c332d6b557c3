"""Mistakes in taking a commission."""

from collections.abc import Iterator
from dataclasses import replace

from rules.basics.money import Cents
from rules.mistakes.kinds import Mistake, MistakeKind, Slip
from rules.model.bets import Bet
from rules.model.game import Game
from rules.model.pays import Pay
from rules.model.rounding import Commission, Rounding
from rules.wording.bets.terms import commission_text

# The "round part" of a win is its whole five-dollar chips, or the like in another currency.
_ROUND_AMOUNT: Cents = 500


def commission_slips(game: Game, bet: Bet, stake: Cents, pay: Pay) -> Iterator[Slip]:
    """Each way to get the commission wrong on a winning bet, whether or not the bet has one."""
    if bet.commission is None:
        yield from _taken_where_none_is_due(game, bet, stake, pay)
        return
    rule = f"The commission is {commission_text(bet, game.currency)}."
    won = game.rounding.net(stake, pay)
    did = f"took no commission on the {bet.label}"
    yield Slip(Mistake(MistakeKind.COMMISSION_MISSED, did, rule), won)
    commission = bet.commission
    miscounts = {}
    if not commission.is_plain:
        other = replace(commission, of_the_stake=not commission.of_the_stake)
        wrong_amount = "stake" if other.of_the_stake else "win"
        taken = other.amount(stake, pay, game.rounding)
        miscounts[f"took commission on the {wrong_amount}"] = taken
    if commission.least:
        lower = replace(commission, least=0)
        miscounts["took less than the least commission"] = lower.amount(stake, pay, game.rounding)
    miscounts |= _miscounts(game, commission, stake if commission.of_the_stake else won)
    for did, taken in miscounts.items():
        yield Slip(Mistake(MistakeKind.COMMISSION_MISCOUNTED, did, rule), won - taken)


def _taken_where_none_is_due(game: Game, bet: Bet, stake: Cents, pay: Pay) -> Iterator[Slip]:
    """A slip for each different commission that the game's other bets have."""
    did = f"took commission on the {bet.label}"
    mistake = Mistake(MistakeKind.COMMISSION_MISCOUNTED, did, "That bet has none.")
    commissions = [other.commission for other in game.bets.values() if other.commission]
    for commission in dict.fromkeys(commissions):
        yield Slip(mistake, commission.net(stake, pay, game.rounding))


def _miscounts(game: Game, commission: Commission, amount: Cents) -> dict[str, Cents]:
    """For each way to miscount the commission on an amount, in words, what it takes."""
    charged_on = "stake" if commission.of_the_stake else "win"
    rate = commission.rate
    smallest = game.currency.smallest
    rounding = commission.rounding or Rounding(smallest)
    other_way = replace(rounding, direction="down" if rounding.direction == "up" else "up")
    round_part = amount - amount % (_ROUND_AMOUNT * game.scale)
    return {
        "did not round the commission": Rounding(smallest, direction="up").net(amount, rate),
        "took twice the commission": rounding.net(amount, 2 * rate),
        "took half the commission": rounding.net(amount, rate / 2),
        "put the point one place out in the commission": rounding.net(amount, rate / 10),
        f"rounded the commission {other_way.direction}": other_way.net(amount, rate),
        f"took commission on the round part of the {charged_on} only": rounding.net(
            round_part, rate
        ),
    }
