"""A game at another reading of its meter, with each pay that is money priced again."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache, partial

from rules.basics.errors import InputError
from rules.basics.money import Cents
from rules.basics.typed_money import read_money
from rules.model.bets import Bet, Lookup, Paytable
from rules.model.game import Game
from rules.model.pays import MoneyPay, Pay


def game_at_meter(game: Game, typed: str | None) -> Game:
    """The game at a reading as someone typed it. With none, the game as it is."""
    if typed is None:
        return game
    return at_meter(game, read_money(typed, game.currency))


# The referee remembers its prices by the game, so one reading should give one game.
@lru_cache(maxsize=1 << 6)
def at_meter(game: Game, reading: Cents) -> Game:
    """The same rules, with the meter at this reading."""
    if game.meter is None:
        raise InputError(f"{game.name} has no meter, so it cannot be given a reading.")
    if reading < 0:
        raise InputError(f"A meter cannot stand at {game.currency.amount(reading)}.")
    if reading == game.meter.reading:
        return game
    meter = replace(game.meter, reading=reading)

    def at_reading(bet: Bet) -> Bet:
        if bet.meter is None:
            return bet
        return priced(replace(bet, meter=meter))

    return with_each_bet(game, at_reading)


def priced(bet: Bet) -> Bet:
    """A bet with each pay that is money at its stated stake and its meter's reading."""
    price = partial(_price, bet)
    rules = []
    for rule in bet.rules:
        if isinstance(rule.pays, Lookup):
            rules.append(replace(rule, pays=_priced_lookup(rule.pays, price)))
        else:
            rules.append(replace(rule, pays=price(rule.pays)))
    return replace(bet, rules=tuple(rules))


def _price(bet: Bet, pay: Pay) -> Pay:
    if not isinstance(pay, MoneyPay):
        return pay
    assert bet.stake
    prize = pay.prize
    if not prize.share:
        return MoneyPay(prize, prize.amount, prize.amount, bet.stake)
    assert bet.meter
    return MoneyPay(prize, prize.share * bet.meter.reading, bet.meter.part(prize.share), bet.stake)


def _priced_lookup(lookup: Lookup, price: Callable[[Pay], Pay]) -> Lookup:
    """The lines keep their order, so that no reading changes which of them a hand takes."""
    table = lookup.table
    table = replace(table, lines=tuple(replace(line, pay=price(line.pay)) for line in table.lines))
    if table.otherwise is not None:
        table = replace(table, otherwise=price(table.otherwise))
    if lookup.otherwise is None:
        return replace(lookup, table=table)
    return replace(lookup, table=table, otherwise=price(lookup.otherwise))


def with_each_bet(game: Game, change: Callable[[Bet], Bet]) -> Game:
    """The game with a change made to each bet, under every letter of its paytables."""
    bets = {name: change(bet) for name, bet in game.bets.items()}
    if game.lettering is None:
        return replace(game, bets=bets)
    lists = {}
    for name, lettered in game.lettering.lists.items():
        tables: dict[str, Paytable | Bet] = {}
        for letter, table in lettered.tables.items():
            if isinstance(table, Paytable):
                tables[letter] = change(paid_only_from(game, table)).lookups()[0].table
            else:
                tables[letter] = change(table)
        lists[name] = replace(lettered, tables=tables)
    return replace(game, bets=bets, lettering=replace(game.lettering, lists=lists))


def paid_only_from(game: Game, table: Paytable) -> Bet:
    """The bet that a lettered table is for, with that letter as its only rule."""
    bet = game.bet_paid_by(table.name)
    lookup = Lookup(table, game.paytables[table.name].hand, table.otherwise)
    return replace(bet, rules=(replace(bet.rules[0], pays=lookup),))
