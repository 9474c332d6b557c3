"""The table of who wins what, for the bets that turn on the showdown and on nothing else."""

from collections.abc import Iterable

from certification.notices.pay_rows import live_rules
from documents.notices.parts import Grid
from rules.basics.words import sentence
from rules.guests.made.showdown import RESULTS, first_that_fits
from rules.model.bets import Bet, Lookup
from rules.model.conditions import (
    ALWAYS,
    EQUAL,
    STRONGER,
    WEAKER,
    Compares,
    Qualifies,
    simple_parts,
)
from rules.model.game import Game
from rules.model.hands import Showdown
from rules.wording.bets.rows import bet_pay_text

# What stands for a pay that a paytable gives.
SEE_BELOW = "see below"

_MOST_COLUMNS = 3


def showdown_bets(game: Game, bets: Iterable[Bet]) -> list[Bet]:
    """Those of some bets that the table can have a column for. It needs two, and has few."""
    if game.showdown is None or game.turn:
        return []
    found = [bet for bet in bets if _turns_on_the_showdown(game.showdown, bet)]
    return found[:_MOST_COLUMNS] if len(found) > 1 else []


def _turns_on_the_showdown(showdown: Showdown, bet: Bet) -> bool:
    parts = list(simple_parts(rule.when for rule in bet.rules if rule.when is not ALWAYS))
    for part in parts:
        is_the_showdown = isinstance(part, Compares) and showdown.rival(part.first) == part.second
        if not (is_the_showdown or isinstance(part, Qualifies)):
            return False
    return bool(parts)


def who_wins(game: Game, bets: list[Bet]) -> Grid:
    """A row for each way that the showdown can go, with one for those that all end alike."""
    showdown = game.showdown
    assert showdown
    first, second = showdown.first, showdown.second
    results = {STRONGER: f"{first} wins", EQUAL: "hands tie", WEAKER: f"{second} wins"}

    def cells(qualifies: bool, result: int) -> tuple[str, ...]:
        return tuple(_pay(showdown, bet, result, qualifies=qualifies) for bet in bets)

    rows = []
    if showdown.qualifier:
        unqualified = f"{second} does not qualify"
        if len({cells(False, result) for result in RESULTS}) == 1:
            rows.append([sentence(unqualified), *cells(False, EQUAL)])
        else:
            for result in RESULTS:
                rows.append([sentence(f"{unqualified}, {results[result]}"), *cells(False, result)])
    start = f"{second} qualifies, " if showdown.qualifier else ""
    for result in RESULTS:
        rows.append([sentence(start + results[result]), *cells(True, result)])
    return Grid([bet.label for bet in bets], rows)


def _pay(showdown: Showdown, bet: Bet, result: int, *, qualifies: bool) -> str:
    rule = first_that_fits(showdown, live_rules(bet), result, qualifies=qualifies)
    if rule is None:
        return bet_pay_text(bet, None)
    if isinstance(rule.pays, Lookup):
        return SEE_BELOW
    return bet_pay_text(bet, rule.pays)
