"""Picks the stakes that players make, from round at level 1 to awkward at level 3.

Every size is a number of the house's units, so that a table in yen looks like one in dollars.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from random import Random
from typing import NamedTuple

from rules.basics.money import Cents
from rules.equipment.chips import Chip, fewest_chips
from rules.model.bets import Bet
from rules.model.game import Game

LEVEL_TITLES = {1: "round bets", 2: "in fives", 3: "awkward"}
LEVELS = tuple(LEVEL_TITLES)

DOLLAR = 100

# The sizes of stakes, in units. Round ones are these times any power of ten.
_ROUND = (5, 10, 20, 25)
_IN_FIVES = (5, 10, 15, 20, 25, 30, 35, 40, 45, 50, 55, 60, 65, 75, 80, 100, 125, 150, 175, 200)
# What is left of a stack, or a win that is left to ride: a plain stake and a chip or two more.
_AWKWARD = (2, 3, 4, 6, 7, 8, 9, 11, 12, 13, 16, 17, 18, 22, 27, 28, 32, 37, 42, 52, 57, 77)
# These have half a unit more, as in $37.50.
_WITH_A_HALF = (7, 12, 17, 22, 37, 62)
_POWERS_OF_TEN = 9

# In units: the minimum of a table for which the house sets none.
_ORDINARY_MINIMUM = 5
# As multiples of the minimum: an ordinary table's maximum, and the most that each level stakes.
_ORDINARY_SPREAD = 40
_SPREAD_BY_LEVEL = {1: 10, 2: 20, 3: 40}
_MOST_SMALLER_STAKES = 200
# What one share may be worth at each level, in the house's units.
_SHARE_UNITS_BY_LEVEL = {1: (1, 5, 10), 2: (2, 5, 10, 25), 3: (3, 4, 7, 15, 25)}


class StakeRange(NamedTuple):
    """The least and the most that can be staked."""

    low: Cents
    high: Cents


def house_unit(game: Game) -> Cents:
    """What players count in: the power of ten at or below the least chip that is not small change.

    That is $1 where the chips start at 25 cents or at $5, and ¥100 where they start at ¥50 or ¥500.
    """
    for chip in game.procedure.chips:
        if chip.cents >= DOLLAR * game.scale:
            return _power_of_ten_within(chip.cents)
    return _power_of_ten_within(max(DOLLAR, game.procedure.chips[-1].cents))


def stake_range(game: Game, bet: Bet) -> StakeRange:
    """A bet's limits, or where the house sets none, those of an ordinary table."""
    limits = bet.limits
    ordinary = max(_ORDINARY_MINIMUM * house_unit(game), game.procedure.chips[0].cents)
    if limits.minimum:
        low = limits.minimum
    elif limits.maximum:
        low = min(ordinary, limits.maximum)
    else:
        low = ordinary
    if limits.maximum:
        return StakeRange(low, limits.maximum)
    return StakeRange(low, _ORDINARY_SPREAD * max(low, ordinary))


def usual_stakes_on(game: Game, bet: Bet, level: int) -> list[Cents]:
    """The stakes that players make on a bet at a level, the smallest first. There is always one."""
    low, high = stake_range(game, bet)
    unit = house_unit(game)
    high = min(high, _SPREAD_BY_LEVEL[level] * max(low, _ORDINARY_MINIMUM * unit))
    # At a $100 table the odd chip is a $10 or a $25, and nobody stakes $107.
    unit = max(unit, _power_of_ten_within(low // _ORDINARY_MINIMUM))
    chips = tuple(game.procedure.chips)
    for plainer in range(level, 0, -1):
        stakes = []
        for stake in _sizes(plainer, unit, StakeRange(low, high), chips):
            has_a_half = stake % unit != 0
            needs_exact_chips = has_a_half or game.is_settled_by_hand(bet)
            if not needs_exact_chips or _can_be_paid(game, bet, stake):
                stakes.append(stake)
        if stakes:
            return stakes
    return [low]


def pick_stake(game: Game, bet: Bet, level: int, rng: Random) -> Cents:
    """Any stake that players make on a bet."""
    return rng.choice(usual_stakes_on(game, bet, level))


def shared_stake(game: Game, bet: Bet, level: int, rng: Random) -> Cents:
    """A stake that divides among a bet's shares. It is within the limits, unless none is."""
    from rules.model.sharing import number_of_parts, proper_unit

    low, high = stake_range(game, bet)
    unit = proper_unit(game, bet)
    one_unit_each = number_of_parts(bet) * house_unit(game)
    usual = [units * one_unit_each for units in _SHARE_UNITS_BY_LEVEL[level]]
    proper = [stake for stake in usual if low <= stake <= high and stake % unit == 0]
    least = low + -low % unit
    return rng.choice(proper or [least])


def hard_to_pay(game: Game, stakes: Sequence[Cents]) -> list[Cents]:
    """Those of some stakes that are an odd number of units, and are not round."""
    unit = house_unit(game)
    round_stakes = _round_stakes(unit)
    return [stake for stake in stakes if stake % (2 * unit) and stake not in round_stakes]


def smaller_stake(game: Game, most: Cents, level: int, rng: Random) -> Cents | None:
    """What a player puts up who adds less than the most: a good part of it, in plain chips."""
    smallest_chip = game.procedure.chips[0].cents
    unit = house_unit(game)
    steps = [unit, smallest_chip]
    if level != LEVELS[-1]:
        steps.insert(0, _ORDINARY_MINIMUM * unit)
    for step in steps:
        amounts = [amount for amount in _some_multiples(step, most) if 3 * amount >= most]
        if amounts and step % smallest_chip == 0:
            return rng.choice(amounts)
    return None


@lru_cache(maxsize=64)
def _sizes(level: int, unit: Cents, within: StakeRange, chips: tuple[Chip, ...]) -> list[Cents]:
    """A level's stakes within some limits, as far as the house's chips can make them."""
    if level == 1:
        stakes = _round_stakes(unit)
    elif level == 2:
        stakes = [size * unit for size in _IN_FIVES]
    else:
        stakes = [size * unit for size in _AWKWARD]
        stakes += [size * unit + unit // 2 for size in _WITH_A_HALF]
    allowed = [stake for stake in stakes if within.low <= stake <= within.high]
    return sorted(stake for stake in allowed if fewest_chips(stake, chips))


def _round_stakes(unit: Cents) -> list[Cents]:
    """$5, $10, $20, $25, $50, $100, $200, $250 and so on."""
    return [size * 10**power * unit for power, size in product(range(_POWERS_OF_TEN), _ROUND)]


def _can_be_paid(game: Game, bet: Bet, stake: Cents) -> bool:
    """Whether the chips can make each pay of a bet, and of the bets that follow from it."""
    smallest_chip = game.procedure.chips[0].cents
    for paid in game.counted_with(bet.name):
        # Most pays are whole, and only the others can need a smaller chip than the stake did.
        for pay in paid.pays():
            is_whole = pay.denominator == 1 and not paid.commission
            if not is_whole and game.payout(paid, stake, pay) % smallest_chip:
                return False
    return True


def _power_of_ten_within(amount: Cents) -> Cents:
    power = 1
    while 10 * power <= amount:
        power *= 10
    return power


def _some_multiples(step: Cents, below: Cents) -> range:
    """The multiples of `step` below an amount. Of very many, only the highest."""
    return range(step, below, step)[-_MOST_SMALLER_STAKES:]
