"""Stakes within the table's limits, from round at level 1 to awkward at level 3."""

from random import Random

from rules.basics.money import Cents
from rules.model.bets import Bet
from rules.model.game import Game

LEVELS = (1, 2, 3)

_DOLLAR, _FIVE = 100, 500
_ROUND: list[Cents] = [base * 10**power * _DOLLAR for power in range(9) for base in (5, 10, 20, 25)]


def stake_range(bet: Bet) -> tuple[Cents, Cents]:
    """The limits, or where the house sets none, the stakes of an ordinary table."""
    low = bet.limits.minimum or min(_FIVE, bet.limits.maximum or _FIVE)
    return low, bet.limits.maximum or 40 * max(low, _FIVE)


def pick_stake(game: Game, bet: Bet, level: int, rng: Random) -> Cents:
    low, high = stake_range(bet)
    high = min(high, (10, 20, 40)[level - 1] * max(low, _FIVE))
    smallest: Cents = game.procedure.chips[0].cents
    if level == 1:
        fitting = [stake for stake in _ROUND if low <= stake <= high and not stake % smallest]
        return rng.choice(fitting or [low])
    step = _FIVE if level == 2 else _DOLLAR
    step = step if step % smallest == 0 else smallest
    stakes = range(-(-low // step) * step, high + 1, step) or range(low, low + 1)
    tries = [rng.choice(stakes) for _ in range(5)]
    return next((stake for stake in tries if level == 3 and stake % _FIVE), tries[0])
