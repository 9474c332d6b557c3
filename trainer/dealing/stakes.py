"""Picks stakes within the table's limits, from round at level 1 to awkward at level 3."""

from dataclasses import replace
from itertools import product
from random import Random
from typing import NamedTuple

from rules.basics.money import Cents
from rules.model.bets import Bet, Limits
from rules.model.game import Game

LEVELS = (1, 2, 3)

DOLLAR = 100
_FIVE_DOLLARS = 5 * DOLLAR
# $5, $10, $20, $25, $50, $100, $200, $250 and so on.
_ROUND_STAKES = [base * 10**power * DOLLAR for power, base in product(range(9), (5, 10, 20, 25))]

# As multiples of the minimum: an ordinary table's maximum, and the most that each level stakes.
_ORDINARY_SPREAD = 40
_SPREAD_BY_LEVEL = {1: 10, 2: 20, 3: 40}
_SPREAD_OF_A_SIDE_BET = 5
_TRIES_FOR_AN_AWKWARD_STAKE = 5
_TRIES_FOR_A_PAYABLE_STAKE = 30
_MOST_SMALLER_STAKES = 200


class StakeRange(NamedTuple):
    """The least and the most that can be staked."""

    low: Cents
    high: Cents


def stake_range(bet: Bet) -> StakeRange:
    """A bet's limits, or where the house sets none, those of an ordinary table."""
    limits = bet.limits
    if limits.minimum:
        low = limits.minimum
    elif limits.maximum:
        low = min(_FIVE_DOLLARS, limits.maximum)
    else:
        low = _FIVE_DOLLARS
    if limits.maximum:
        return StakeRange(low, limits.maximum)
    return StakeRange(low, _ORDINARY_SPREAD * max(low, _FIVE_DOLLARS))


def pick_stake(game: Game, bet: Bet, level: int, rng: Random) -> Cents:
    """A stake that the house's chips can make: round, in fives, or in dollars, by the level."""
    low, high = stake_range(bet)
    high = min(high, _SPREAD_BY_LEVEL[level] * max(low, _FIVE_DOLLARS))
    smallest_chip = game.procedure.chips[0].cents
    if level == 1:
        return rng.choice(_round_stakes(low, high, smallest_chip))
    step = _FIVE_DOLLARS if level == 2 else DOLLAR
    if step % smallest_chip:
        step = smallest_chip
    stakes = _stakes_in_steps(low, high, step)
    tries = [rng.choice(stakes) for _ in range(_TRIES_FOR_AN_AWKWARD_STAKE)]
    if level == 3:
        for stake in tries:
            if stake % _FIVE_DOLLARS:
                return stake
    return tries[0]


def pick_payable_stake(game: Game, bet: Bet, level: int, rng: Random, *, awkward: bool) -> Cents:
    """A stake on which the house's chips can pay each of a bet's odds, if one comes.

    An awkward one is an odd number of dollars, and not a round stake, at any level.
    """
    if awkward:
        level = max(level, 2)
    stake = pick_stake(game, bet, level, rng)
    for _ in range(_TRIES_FOR_A_PAYABLE_STAKE):
        is_awkward = stake % (2 * DOLLAR) != 0 and stake not in _ROUND_STAKES
        if _can_be_paid(game, bet, stake) and (is_awkward or not awkward):
            break
        stake = pick_stake(game, bet, level, rng)
        if not _can_be_paid(game, bet, stake):
            stake = pick_stake(game, bet, min(level, 2), rng)
    return stake


def pick_side_stake(game: Game, bet: Bet, level: int, rng: Random) -> Cents:
    """A stake near the minimum, as players put on a long shot beside their main bet."""
    low, high = stake_range(bet)
    small = replace(bet, limits=Limits(low, min(high, _SPREAD_OF_A_SIDE_BET * low)))
    return pick_stake(game, small, level, rng)


def _can_be_paid(game: Game, bet: Bet, stake: Cents) -> bool:
    smallest_chip = game.procedure.chips[0].cents
    return all(game.payout(bet, stake, pay) % smallest_chip == 0 for pay in bet.pays())


def smaller_stake(game: Game, most: Cents, level: int, rng: Random) -> Cents | None:
    """What a player puts up who adds less than the most: a good part of it, in plain chips."""
    smallest_chip = game.procedure.chips[0].cents
    steps = [_FIVE_DOLLARS, DOLLAR, smallest_chip]
    if level == LEVELS[-1]:
        steps.remove(_FIVE_DOLLARS)
    for step in steps:
        amounts = [amount for amount in _some_multiples(step, most) if 3 * amount >= most]
        if amounts and step % smallest_chip == 0:
            return rng.choice(amounts)
    return None


def _some_multiples(step: Cents, below: Cents) -> range:
    """The multiples of `step` below an amount. Of very many, only the highest."""
    return range(step, below, step)[-_MOST_SMALLER_STAKES:]


def _round_stakes(low: Cents, high: Cents, smallest_chip: Cents) -> list[Cents]:
    """The round stakes from `low` to `high`, or only `low` if there are none."""
    stakes = []
    for stake in _ROUND_STAKES:
        if low <= stake <= high and stake % smallest_chip == 0:
            stakes.append(stake)
    return stakes or [low]


def _stakes_in_steps(low: Cents, high: Cents, step: Cents) -> range:
    """The multiples of `step` from `low` to `high`, or only `low` if there are none."""
    first_multiple = (low + step - 1) // step * step
    if first_multiple > high:
        return range(low, low + 1)
    return range(first_multiple, high + 1, step)
