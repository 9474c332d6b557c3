"""A game in which prison is all that lasts, as it is at a roll that finds no bet in prison."""

from dataclasses import replace
from functools import lru_cache

from rules.model.bets import Bet
from rules.model.conditions import ALWAYS, NEVER, Memory, Recalls, parts_of, simple_parts
from rules.model.game import Game
from rules.model.lasting.terms import Lasting

_IN_PRISON = Recalls(Memory.IN_PRISON)


@lru_cache(maxsize=8)
def without_prison(game: Game) -> Game | None:
    """The same game with nothing that lasts, or None if more than prison does.

    It settles a roll as `game` does, except for a bet that the roll sends to prison.
    """
    if game.marks:
        return None
    bets = {}
    for name, bet in game.bets.items():
        plain = _without_prison(bet) if bet.lasting else bet
        if plain is None:
            return None
        bets[name] = plain
    return replace(game, bets=bets)


def _without_prison(bet: Bet) -> Bet | None:
    assert bet.lasting
    when = bet.lasting.imprisoned_when
    if when == NEVER or bet.lasting != Lasting(imprisoned_when=when):
        return None
    rules = tuple(rule for rule in bet.rules if _IN_PRISON not in parts_of(rule.when))
    conditions = simple_parts([when, *(rule.when for rule in rules)])
    if any(isinstance(part, Recalls) for part in conditions):
        return None
    is_always_decided = bool(rules) and rules[-1].when is ALWAYS
    keeps_its_own_pay = bet.winning_rule in (None, *rules)
    if not (is_always_decided and keeps_its_own_pay):
        return None
    return replace(bet, rules=rules, lasting=None)
