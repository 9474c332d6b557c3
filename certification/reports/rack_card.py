"""What is printed for a table: the players' card, the pay sign and the dealer's sheet."""

from collections.abc import Iterator
from itertools import pairwise

from certification.documents.notices import Item, Notice
from rules.bets import Bet, Limits, Lookup, Role, Rule
from rules.conditions import ALWAYS, never_holds
from rules.describe.bets import (
    bet_in_words,
    bet_pay_text,
    condition_in_words,
    fold_in_words,
    limits_text,
    line_label,
    lookup_rows,
    settling_in_words,
)
from rules.describe.hands import hand_in_words, hands_in_words, showdown_in_words, special_in_words
from rules.describe.round import paying_in_words, shoe_in_words, steps_in_words
from rules.fingerprint import fingerprint
from rules.game import Game
from rules.money import dollars
from rules.rankings.matchers import Special
from rules.words import listing, sentence

# A rack card is 4 by 9 inches, with a front and a back. The others are A4.
_RACK, _SIGN, _SHEET = (101.6, 228.6), (297.0, 210.0), (210.0, 297.0)


def table_notices(game: Game) -> list[Notice]:
    mark, limits = fingerprint(game), _limits(game)
    tables = [
        list(_paytable(game, bet, rule, rule.pays))
        for bet in game.bets.values()
        for rule in bet.rules
        if isinstance(rule.pays, Lookup)
    ]
    sides = (bet for bet in game.bets.values() if not game.decides(game.bets[bet.opened_by]))
    tables += [list(_plain_bet(game, bet)) for bet in sides if not bet.lines()]
    hands = [
        Item("heading", "The hands"),
        *(Item("text", text) for text in hands_in_words(game)),
    ]
    pays = [item for table in tables for item in table]
    sign = _two_columns(tables or [list(_bets(game))])
    sheet = [[*_order(game), *_bets(game)], [*hands, *pays]]
    return [
        Notice(
            game.name,
            limits or "How to play",
            [[*_how_to_play(game), *hands]],
            mark[:23],
            _RACK,
            11,
        ),
        Notice(game.name, "What it pays", [pays or list(_bets(game))], mark[:23], _RACK, 13),
        Notice(
            game.name,
            "   ".join(filter(None, [limits, _qualifier(game)])),
            sign,
            mark[:23],
            _SIGN,
            30,
        ),
        Notice(game.name, "Dealer's sheet", sheet, mark, _SHEET, 11),
    ]


def _qualifier(game: Game) -> str:
    showdown = game.showdown
    return next(showdown_in_words(game, showdown)) if showdown and showdown.qualifier else ""


def _shared_limits(game: Game) -> bool:
    return len({bet.limits for bet in game.opening_bets.values()}) == 1


def _limits(game: Game) -> str:
    """Where limits differ from bet to bet, these are the first bet's, and the rest go by each."""
    first = next(iter(game.opening_bets.values()))
    label = "Bets" if _shared_limits(game) else first.label
    return "" if first.limits == Limits() else f"{label}: {limits_text(first.limits)}"


def _how_to_play(game: Game) -> Iterator[Item]:
    yield Item("heading", "How to play")
    bets = [
        f"{bet.label} (only with the {game.bets[bet.needs].label})" if bet.needs else bet.label
        for bet in game.opening_bets.values()
    ]
    yield Item("text", f"Bet on {listing(bets, 'or')}{', or on more than one' * (len(bets) > 1)}.")
    yield Item("text", " ".join([shoe_in_words(game.shoe), *steps_in_words(game)]))
    for bet in (bet for bet in game.bets.values() if not _only_a_paytable(bet)):
        yield Item("text", f"{bet.label}. {' '.join(settling_in_words(bet))}")


def _only_a_paytable(bet: Bet) -> bool:
    return bet.rules[0].when is ALWAYS and isinstance(bet.rules[0].pays, Lookup)


def _paytable(game: Game, bet: Bet, rule: Rule, lookup: Lookup) -> Iterator[Item]:
    yield Item("heading", bet.label)
    for hand, pay in lookup_rows(bet, lookup):
        if hand != "any other hand" or pay not in ("loses", "no bonus"):
            yield Item("text", line_label(hand), pay)
    when = "win or lose" if bet.role is Role.BONUS and len(bet.rules) == 1 else ""
    when = when if rule.when is ALWAYS else f"when {condition_in_words(rule.when)}"
    paid = ", ".join(filter(None, [hand_in_words(game.hands[lookup.hand]), when]))
    specials = (line.matcher for line in lookup.table.lines if isinstance(line.matcher, Special))
    meanings = [special_in_words(game, lookup, special) for special in specials]
    meanings += ["A hand is paid on the first line that it fits."] * bool(meanings)
    notes = [*settling_in_words(bet, until=rule), *_terms(game, bet), *meanings]
    yield Item("small", " ".join([f"Paid on {paid}.", *notes]))


def _plain_bet(game: Game, bet: Bet) -> Iterator[Item]:
    """A side bet that is settled by its lines, with no paytable."""
    yield Item("heading", bet.label)
    for rule in (rule for rule in bet.rules if not never_holds(rule.when)):
        if not isinstance(rule.pays, Lookup):
            when = "otherwise" if rule.when is ALWAYS else condition_in_words(rule.when)
            yield Item("text", sentence(when), bet_pay_text(bet, rule.pays))
    yield Item("small", " ".join(["The first line that fits is used.", *_terms(game, bet)]))


def _terms(game: Game, bet: Bet) -> list[str]:
    limits = limits_text(bet.limits)
    own = bet.role is Role.OPENING and not _shared_limits(game) and bet.limits != Limits()
    cap = [f"It wins {dollars(bet.cap)} at most."] if bet.cap else []
    return [*[f"Bets: {limits}."] * own, *fold_in_words(game, bet), *cap]


def _two_columns(tables: list[list[Item]]) -> list[list[Item]]:
    """Cut where the two halves are nearest in length."""
    lengths = list(map(len, tables))
    cut = min(range(1, len(tables) + 1), key=lambda at: max(sum(lengths[:at]), sum(lengths[at:])))
    halves = (tables[start:stop] for start, stop in pairwise([0, cut, len(tables)]))
    return [[item for table in half for item in table] for half in halves if half]


def _order(game: Game) -> Iterator[Item]:
    yield Item("heading", "Order of settlement")
    yield from (Item("text", text) for text in paying_in_words(game))


def _bets(game: Game) -> Iterator[Item]:
    for number, name in enumerate(game.procedure.order, start=1):
        yield Item("heading", f"{number}. {game.bets[name].label}")
        yield from (Item("text", text) for text in bet_in_words(game, game.bets[name]))
