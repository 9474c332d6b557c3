"""Prices a loaded game's prizes, which are read before their bet's stake and meter are known."""

from dataclasses import replace

from rules.basics.errors import Faults
from rules.loading.prizes.checks import check_prizes, prizes_under_every_letter
from rules.model.bets import Bet, Lookup
from rules.model.game import Game
from rules.model.lines import with_lines
from rules.model.prizes.meters import priced, with_each_bet
from rules.syntax.nodes import MappingNode


def with_prizes_priced(game: Game, section: MappingNode, faults: Faults) -> Game:
    """The game with each prize at its bet's stake and the seed. `section` is `bets`."""
    pays_money = any(prizes_under_every_letter(game, bet) for bet in game.bets.values())
    if not game.has_prizes and not pays_money:
        return game
    check_prizes(game, section, faults)
    return with_each_bet(game, lambda bet: _in_order(game, priced(bet)))


def _in_order(game: Game, bet: Bet) -> Bet:
    """Some lines are tried in the order of their pays, which for money is that at the seed."""
    rules = []
    for rule in bet.rules:
        if isinstance(rule.pays, Lookup):
            table = rule.pays.table
            table = with_lines(table, table.lines, game.hands[rule.pays.hand].ranking)
            rule = replace(rule, pays=replace(rule.pays, table=table))
        rules.append(rule)
    return replace(bet, rules=tuple(rules))
