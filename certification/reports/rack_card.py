"""What is printed for a table: the players' card, the pay sign and the dealer's sheet."""

from collections.abc import Iterator
from itertools import pairwise

from certification.documents.notices import Item, Notice
from rules import describe
from rules.conditions import ALWAYS
from rules.fingerprint import fingerprint
from rules.game import Bet, Game, Limits, Lookup, Role
from rules.money import dollars
from rules.rankings.matchers import Score, Special
from rules.words import sentence

# A rack card is 4 by 9 inches, with a front and a back. The others are A4.
_RACK, _SIGN, _SHEET = (101.6, 228.6), (297.0, 210.0), (210.0, 297.0)


def table_notices(game: Game) -> list[Notice]:
    mark, limits = fingerprint(game), _limits(game)
    tables = [list(_paytable(game, name)) for name in game.paytables]
    hands = [
        Item("heading", "The hands"),
        *(Item("text", text) for text in describe.hands_in_words(game)),
    ]
    pays = [item for table in tables for item in table]
    sign = _two_columns(tables or [list(_bets(game))])
    sheet = [[*_order(game), *_bets(game)], [*hands, *pays]]
    return [
        Notice(game.name, limits, [[*_how_to_play(game), *hands]], mark[:23], _RACK, 11),
        Notice(game.name, "What it pays", [pays or list(_bets(game))], mark[:23], _RACK, 13),
        Notice(game.name, limits, sign, mark[:23], _SIGN, 30),
        Notice(game.name, "Dealer's sheet", sheet, mark, _SHEET, 11),
    ]


def _limits(game: Game) -> str:
    limits = {bet.label: bet.limits for bet in game.opening_bets.values()}
    if len(set(limits.values())) == 1:
        only = limits.popitem()[1]
        return "" if only == Limits() else f"Bets: {describe.limits_text(only)}"
    return "   ".join(
        f"{label}: {describe.limits_text(each)}"
        for label, each in limits.items()
        if each != Limits()
    )


def _how_to_play(game: Game) -> Iterator[Item]:
    yield Item("heading", "How to play")
    yield Item(
        "text", " ".join([describe.shoe_in_words(game.shoe), *describe.steps_in_words(game)])
    )
    for bet in (bet for bet in game.bets.values() if not _only_a_paytable(bet)):
        yield Item("text", f"{bet.label}. {' '.join(describe.settling_in_words(bet))}")


def _only_a_paytable(bet: Bet) -> bool:
    return bet.rules[0].when is ALWAYS and isinstance(bet.rules[0].pays, Lookup)


def _paytable(game: Game, name: str) -> Iterator[Item]:
    bet, lookup = game.bet_paid_by(name), game.paytables[name]
    yield Item("heading", bet.label)
    for line in lookup.table.lines:
        hand = f"{line.name} points" if isinstance(line.matcher, Score) else sentence(line.name)
        yield Item("text", hand, describe.bet_pay_text(bet, line.pay))
    if lookup.otherwise is not None and describe.bet_pay_text(bet, lookup.otherwise) not in (
        "loses",
        "no bonus",
    ):
        yield Item("text", "Any other hand", describe.bet_pay_text(bet, lookup.otherwise))
    when = next(rule.when for rule in bet.rules if rule.pays is lookup)
    notes = [] if when is ALWAYS else [f"Paid when {describe.condition_in_words(when)}."]
    notes += [f"Paid on the {game.bets[bet.opened_by].label}, win or lose."] * (
        bet.role is Role.BONUS and when is ALWAYS
    )
    notes += [
        describe.special_in_words(game, lookup, line.matcher)
        for line in lookup.table.lines
        if isinstance(line.matcher, Special)
    ]
    notes += describe.fold_in_words(game, bet)
    notes += [f"Wins {dollars(bet.cap or 0)} at most."] * bool(bet.cap)
    yield from [Item("small", " ".join(notes))] * bool(notes)


def _two_columns(tables: list[list[Item]]) -> list[list[Item]]:
    """Cut where the two halves are nearest in length."""
    lengths = list(map(len, tables))
    cut = min(range(1, len(tables) + 1), key=lambda at: max(sum(lengths[:at]), sum(lengths[at:])))
    halves = (tables[start:stop] for start, stop in pairwise([0, cut, len(tables)]))
    return [[item for table in half for item in table] for half in halves if half]


def _order(game: Game) -> Iterator[Item]:
    yield Item("heading", "Order of settlement")
    yield from (Item("text", text) for text in describe.paying_in_words(game))


def _bets(game: Game) -> Iterator[Item]:
    for number, name in enumerate(game.procedure.order, start=1):
        yield Item("heading", f"{number}. {game.bets[name].label}")
        yield from (Item("text", text) for text in describe.bet_in_words(game, game.bets[name]))
