"""Settles a roll again under an older game's rules, to see whether anything has changed."""

from functools import lru_cache
from random import Random

from rules.basics.errors import InputError
from rules.model.game import Game
from rules.referee.runs.pricing import commission_when_made
from rules.referee.runs.rolling import Effect, Fate, Rolled, roll
from rules.referee.runs.table import Table, name_in_front, number_of
from trainer.dealing.runs.cases import Instance
from trainer.dealing.runs.positions import every_roll
from trainer.dealing.runs.stakes import with_stakes
from trainer.dealing.stakes import LEVELS

# A change in rounding or commission shows only at some stakes, so several are tried.
_STAKES_TRIED = 12


def has_other_odds(old: Game, instance: Instance) -> bool:
    """Whether a roll settles a bet at odds that the old rules did not give it."""
    was, result = as_it_was(old, *instance), instance.effect.result
    if result is None or was is None:
        return result is not None
    return was.result is not None and was.result.pay != result.pay


def can_differ(old: Game, instance: Instance) -> bool:
    """Whether the old rules do something else with a bet, at this stake or at some other."""
    rolled, name = instance
    if differs(old, rolled, name):
        return True
    game = rolled.before.game
    bet, was = game.bet(name), old.bet(name)
    has_the_same_terms = bet.commission == was.commission and bet.cap == was.cap
    is_paid_alike = has_the_same_terms and game.rounding == old.rounding
    if is_paid_alike or instance.effect.fate is not Fate.WON:
        return False
    rng = Random(0)
    for _ in range(_STAKES_TRIED):
        table = with_stakes(rolled.before, LEVELS[-1], rng, improper=rng.choice([name, ""]))
        if differs(old, roll(table, rolled.faces), name):
            return True
    return False


def differs(old: Game, rolled: Rolled, name: str) -> bool:
    """Whether the dealer would have done something else with a bet under the old rules."""
    was = as_it_was(old, rolled, name)
    return was is None or _what_is_done(was) != _what_is_done(rolled.effects[name])


def _what_is_done(effect: Effect) -> object:
    fate = Fate.STAYS if effect.fate is Fate.OFF else effect.fate
    return fate, effect.net_cents, effect.after is None


def as_it_was(old: Game, rolled: Rolled, name: str) -> Effect | None:
    """What the old rules make of one bet. None where they have no such bet or no such table."""
    table = rolled.before
    if old.device is None or tuple(sorted(rolled.faces)) not in every_roll(old):
        return None
    if not _has_bet(old, name):
        return None
    marks = tuple(table.marked.get(mark.name) for mark in old.marks)
    in_front = name_in_front(table.game, name)
    standing = {}
    try:
        for up in table.standing.values():
            if up.name not in (name, in_front):
                continue
            bet = old.bet(up.name)
            if up.in_prison and not bet.lasting:
                return None
            commission = commission_when_made(old, bet, number_of(old, marks, up), up.stake)
            standing[up.name] = up._replace(commission=commission)
        return roll(Table(old, marks, standing), rolled.faces).effects[name]
    except InputError:
        return None


@lru_cache(maxsize=1 << 10)
def _has_bet(game: Game, name: str) -> bool:
    try:
        game.bet(name)
    except InputError:
        return False
    return True
