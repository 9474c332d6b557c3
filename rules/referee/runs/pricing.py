"""What follows from a stake's size: the commission on making it, and whether it is proper."""

from functools import lru_cache

from rules.basics.money import Cents
from rules.model.bets import Bet, By, Lookup
from rules.model.game import Game
from rules.model.pays import Pay, pay_words
from rules.referee.runs.memory import as_a_total
from rules.wording.bets.terms import proper_stakes_in_words
from rules.wording.sharing import undivided_stake


def pays_on(bet: Bet, number: int | None) -> list[Pay]:
    """Every pay that a bet can still come to, given its number if it has one."""
    pays = []
    for rule in bet.rules:
        if not isinstance(rule.pays, Lookup):
            pays.append(rule.pays)
            continue
        lines = rule.pays.table.lines
        has_one_line = rule.pays.by is By.ITS_NUMBER and number is not None
        if has_one_line:
            lines = tuple(line for line in lines if line.matcher.fits(as_a_total(number)))[:1]
        pays += [line.pay for line in lines]
        if rule.pays.otherwise is not None and not (has_one_line and lines):
            pays.append(rule.pays.otherwise)
    return pays


def commission_when_made(game: Game, bet: Bet, number: int | None, stake: Cents) -> Cents:
    """The commission that is handed over with a stake. Most bets have none."""
    if not stake or not bet.commission or not bet.commission.when_bet:
        return 0
    return bet.commission.amount(stake, max(pays_on(bet, number)), game.rounding)


@lru_cache(maxsize=1 << 10)
def stake_warnings(game: Game, name: str, number: int | None, stake: Cents) -> tuple[str, ...]:
    """A line if a stake is outside the table's limits, and one if it cannot be paid exactly."""
    bet = game.bet(name)
    lines = []
    if breach := bet.limits.breach(stake, game.currency):
        lines.append(f"The {bet.label} stake of {game.currency.amount(stake)} is {breach}.")
    if bet.shares:
        lines += undivided_stake(game, bet, stake)
    for pay in pays_on(bet, number):
        if game.rounding.net(stake, pay) != stake * pay:
            lines.append(_improper(game, bet, stake, pay))
            break
    return tuple(lines)


def _improper(game: Game, bet: Bet, stake: Cents, pay: Pay) -> str:
    money = game.currency.amount
    unit = pay.denominator * game.rounding.chip
    rounded = money(abs(game.rounding.net(stake, pay)))
    return (
        f'The {bet.label} stake of {money(stake)} is improper: "{pay_words(pay)}" is rounded to '
        f"{rounded}. {proper_stakes_in_words(bet, stake, unit, game.currency)}"
    )
