"""Stakes such as players make on bets that last: mostly proper, and now and then not."""

from fractions import Fraction
from math import ceil, lcm
from random import Random

from rules.basics.money import Cents
from rules.model.bets import Bet
from rules.model.game import Game
from rules.model.sharing import number_of_parts
from rules.referee.runs.pricing import commission_when_made, pays_on
from rules.referee.runs.table import Standing, Table, name_in_front, number_of
from trainer.dealing.stakes import house_unit

# In the house's units: what players count their bets in, and the least that is worth a commission.
_USUAL_STEP = 5
_LEAST_WITH_COMMISSION = 20
# A bet that can pay this much is staked in single units.
_LONG_ODDS = 7
_MULTIPLES_BY_LEVEL = {
    1: (1, 2, 3, 4, 5),
    2: (1, 2, 3, 4, 5, 6, 7, 8, 10),
    3: (3, 4, 5, 6, 7, 8, 9, 11, 12, 13, 15, 16),
}
_SHARE_IMPROPER_BY_LEVEL = {1: 0.0, 2: 0.1, 3: 0.25}


def proper_step(game: Game, bet: Bet, number: int | None) -> Cents:
    """The least stake in whole units that every pay of a bet divides."""
    unit = lcm(house_unit(game), game.rounding.chip)
    if bet.shares:
        return unit * number_of_parts(bet)
    return unit * lcm(*(pay.denominator for pay in pays_on(bet, number) if pay > 0))


def betting_unit(game: Game, bet: Bet, number: int | None) -> Cents:
    """What a bet goes up by: 6 where it pays 7 to 6, and 5 where it pays 7 to 5."""
    step = proper_step(game, bet, number)
    shortest_odds = min((pay for pay in bet.pays() if pay > 0), default=0)
    if bet.shares or shortest_odds >= _LONG_ODDS:
        return step
    usual = _USUAL_STEP * house_unit(game)
    if bet.commission or (bet.lasting and bet.lasting.behind):
        return lcm(step, usual)
    return _rounded_up(usual, step)


def _rounded_up(amount: Cents, step: Cents) -> Cents:
    return ceil(Fraction(amount, step)) * step


def can_be_improper(table: Table, name: str) -> bool:
    """Whether a stake in whole units can come to a pay that must be rounded."""
    game = table.game
    bet = game.bet(name)
    if bet.shares:
        return False
    pays = pays_on(bet, number_of(game, table.marks, table.standing[name]))
    return any(house_unit(game) * pay % game.rounding.chip for pay in pays if pay > 0)


def with_stakes(table: Table, level: int, rng: Random, *, improper: str = "") -> Table:
    """The same bets at fresh stakes. The one named `improper` gets such a stake if it can."""
    game = table.game
    staked: dict[str, Standing] = {}
    for name, standing in table.standing.items():
        bet, number = game.bet(name), number_of(game, table.marks, standing)
        in_front = name_in_front(game, name)
        most = bet.limits.maximum
        if in_front and number is not None and bet.lasting and bet.lasting.behind:
            times = bet.lasting.behind.most_times(number)
            if times is not None:
                allowed = int(times * staked[in_front].stake)
                most = min(most or allowed, allowed)
        is_improper = name == improper or rng.random() < _SHARE_IMPROPER_BY_LEVEL[level]
        stakes = _proper_stakes(game, bet, number, level, most)
        if is_improper and can_be_improper(table, name):
            stakes = _improper_stakes(game, bet, number, stakes) or stakes
        stake = rng.choice(stakes)
        commission = commission_when_made(game, bet, number, stake)
        staked[name] = standing._replace(stake=stake, commission=commission)
    return table.holding(staked)


def _proper_stakes(
    game: Game, bet: Bet, number: int | None, level: int, most: Cents | None
) -> list[Cents]:
    """The usual stakes for a level. Where the limits leave none, the largest that they allow."""
    unit = betting_unit(game, bet, number)
    least = bet.limits.minimum or unit
    if bet.commission:
        least = max(least, _LEAST_WITH_COMMISSION * house_unit(game))
    first = _rounded_up(least, unit)
    stakes = [first + (times - 1) * unit for times in _MULTIPLES_BY_LEVEL[level]]
    if most is None:
        return stakes
    if allowed := [stake for stake in stakes if stake <= most]:
        return allowed
    largest_proper = most - most % proper_step(game, bet, number)
    if largest_proper and bet.limits.allow(largest_proper):
        return [largest_proper]
    return [most]


def _improper_stakes(game: Game, bet: Bet, number: int | None, proper: list[Cents]) -> list[Cents]:
    """Round sums that do not divide, such as 25 at 7 to 6, or else any that do not."""
    unit, step = house_unit(game), proper_step(game, bet, number)
    least = bet.limits.minimum or _USUAL_STEP * unit
    stakes = [stake for stake in range(least, max(proper), unit) if stake % step]
    return [stake for stake in stakes if stake % (_USUAL_STEP * unit) == 0] or stakes
