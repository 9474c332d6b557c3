"""A game's pays as lists that can be read by name, held to their order, and repriced.

A pay list is a paytable, or the one pay of a bet that has its own `pays`. It goes by the name of
that table or that bet.
"""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import pairwise

from rules.basics.words import one_of
from rules.model.bets import Bet, By, Line, Lookup, Paytable
from rules.model.game import Game
from rules.model.lines import line_for, pays_on, with_lines
from rules.model.pays import WIN, Pay
from rules.model.plain_hands import has_bust, plain_hands
from rules.rankings.matchers import Listed
from rules.rankings.names import parse_line


def ranked_pairs(game: Game, lookup: Lookup) -> list[tuple[Line, Line]]:
    """Neighbouring classes or ranges, the better first, which should pay no less.

    A hand with no line stands in with the pay of "otherwise". Lines marked as meant are left out.
    """
    if lookup.by is By.ITS_NUMBER:
        return []  # No number is better than another.
    table = lookup.table
    best_first: list[Line] = []
    for hand in plain_hands(game, lookup):
        if has_bust(game.hands[lookup.hand].ranking, hand):
            continue
        line = line_for(lookup, hand)
        if line is None and lookup.otherwise is not None:
            line = Line(hand, lookup.otherwise, table.location)
        if line and line not in best_first and not table.is_meant(line.matcher):
            best_first.append(line)
    return list(pairwise(best_first))


def pay_lists(game: Game, bets: Iterable[Bet] = ()) -> dict[str, dict[str, Pay]]:
    """The pay of each line of each pay list, for some bets or else for all."""
    if not bets:
        bets = game.bets.values()
    lists = {}
    for bet in bets:
        if bet.own_pay is not None:
            lists[bet.name] = {WIN: bet.own_pay}
        for lookup in bet.lookups():
            lists[lookup.table.name] = {line.name: line.pay for line in lookup.table.lines}
    return lists


def payer_of(game: Game, name: str) -> Bet:
    """The first bet that is paid from a pay list."""
    if name in game.paytables:
        return game.bet_paid_by(name)
    return game.bets[name]


def repriced(game: Game, name: str, pays: Mapping[str, Pay]) -> Game:
    """The game with other pays on some lines of one pay list."""
    bets = dict(game.bets)
    if name in game.paytables:
        table = _repriced_table(game, game.paytables[name], pays)
        for bet_name, bet in game.bets.items():
            bets[bet_name] = _with_table(bet, table)
    else:
        if WIN in pays:
            bets[name] = bets[name].with_own_pay(pays[WIN])
        bets[name] = _with_exceptions(bets[name], pays)
    return replace(game, bets=bets)


def exception_pays(bet: Bet) -> dict[str, Pay]:
    """What a bet with its own `pays` wins under each `unless`, named "unless 1" and so on."""
    pays = {}
    for place, rule in enumerate(bet.exceptions):
        if not isinstance(rule.pays, Lookup) and rule.pays > 0:
            pays[_exception_name(place)] = rule.pays
    return pays


def _exception_name(place: int) -> str:
    return f"unless {place + 1}"


def _with_exceptions(bet: Bet, pays: Mapping[str, Pay]) -> Bet:
    rules = list(bet.rules)
    for place, rule in enumerate(bet.rules):
        if _exception_name(place) in pays:
            rules[place] = replace(rule, pays=pays[_exception_name(place)])
    return replace(bet, rules=tuple(rules))


def _repriced_table(game: Game, lookup: Lookup, pays: Mapping[str, Pay]) -> Paytable:
    lines = [replace(line, pay=pays.get(line.name, line.pay)) for line in lookup.table.lines]
    ranking = game.hands[lookup.hand].ranking
    return with_lines(lookup.table, lines, ranking)


def _with_table(bet: Bet, table: Paytable) -> Bet:
    """A bet with this table wherever it had one of the same name."""
    rules = []
    for rule in bet.rules:
        if isinstance(rule.pays, Lookup) and rule.pays.table.name == table.name:
            rules.append(replace(rule, pays=replace(rule.pays, table=table)))
        else:
            rules.append(rule)
    return replace(bet, rules=tuple(rules))


def line_of(game: Game, bet: Bet, text: str) -> Listed | None:
    """A line of a bet's paytable, by its name. None for the win of a bet with its own `pays`."""
    if bet.winning_rule:
        one_of(text, [WIN, bet.name], f"a line of the {bet.label} bet")
        return None
    ranking = game.hands[game.lookup_of(bet).hand].ranking
    return parse_line(text, ranking, f"a hand for {bet.label}")


def pays_for(game: Game, bet: Bet, line: Listed | None) -> list[Pay | None]:
    """Every pay that a bet gives on a line, which is as `line_of` gives it."""
    if line is None:
        return [bet.own_pay]
    return pays_on(game, game.lookup_of(bet), line)
