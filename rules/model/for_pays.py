"""The pays of a game that were written with "for", and the same game without that spelling."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache

from rules.model.bets import Bet, Lookup
from rules.model.game import Game
from rules.model.pays import ForPay, Pay, plain_pay


def for_pays(bets: Iterable[Bet]) -> list[ForPay]:
    return [pay for bet in bets for pay in bet.pays() if isinstance(pay, ForPay)]


@lru_cache(maxsize=1 << 4)
def without_for_pays(game: Game) -> Game:
    """The same rules with "29 to 1" for "30 for 1", as JSON spells them and as games compare."""
    if not for_pays(game.bets.values()):
        return game
    bets = {}
    for name, bet in game.bets.items():
        rules = tuple(replace(rule, pays=_plain(rule.pays)) for rule in bet.rules)
        bets[name] = replace(bet, rules=rules)
    return replace(game, bets=bets)


def _plain(pays: Pay | Lookup) -> Pay | Lookup:
    if not isinstance(pays, Lookup):
        return plain_pay(pays)
    lines = tuple(replace(line, pay=plain_pay(line.pay)) for line in pays.table.lines)
    table = replace(pays.table, lines=lines)
    if table.otherwise is not None:
        table = replace(table, otherwise=plain_pay(table.otherwise))
    otherwise = None if pays.otherwise is None else plain_pay(pays.otherwise)
    return replace(pays, table=table, otherwise=otherwise)
