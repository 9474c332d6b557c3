"""Names for the ways that an opening bet can end, the same in counts and in real rounds."""

from collections.abc import Iterable
from typing import NamedTuple

from rules.model.bets import Bet, Line, Lookup, Role, Rule
from rules.model.conditions import ALWAYS, AllOf
from rules.model.game import Game
from rules.model.pays import LOSES, Pay
from rules.model.steps import Play


class Ruling(NamedTuple):
    """The rule and the paytable line that settle a bet, if no fold forfeits it."""

    bet: Bet
    rule: Rule
    line: Line | None
    pay: Pay


def outcome_name(game: Game, opening: Bet, play: Play, rulings: Iterable[Ruling]) -> str:
    """`rulings` are those of the opening bet and the bets that follow it. A fold may skip them."""
    forfeited = bool(play) and play[-1].folds and opening.forfeited_by_fold
    chosen = ", ".join(choice.name for choice in play) if game.decides(opening) else ""
    if forfeited and chosen:
        return chosen
    rulings = list(rulings)
    first = {_table(ruling): ruling for ruling in reversed(rulings)}
    words = (word for each in rulings for word in _words(each, each is first[_table(each)]))
    name = "; ".join(dict.fromkeys(words)) or "any other result"
    if forfeited and [ruling.pay for ruling in rulings if ruling.pay] != [LOSES]:
        return f"{name}, forfeited by a fold"
    return f"{chosen}: {name}" if chosen else name


def _table(ruling: Ruling) -> tuple[str, str] | None:
    pays = ruling.rule.pays
    return (pays.table.name, pays.hand) if isinstance(pays, Lookup) else None


def _words(ruling: Ruling, first_on_its_table: bool) -> list[str]:
    bet, rule, line, _ = ruling
    parts = rule.when.parts if isinstance(rule.when, AllOf) else ()
    words = [] if rule.when is ALWAYS else [part.text for part in parts or [rule.when]]
    if line and first_on_its_table:
        words.append(line.name if bet.role is Role.OPENING else f"{bet.label} on {line.name}")
    elif not line and isinstance(rule.pays, Lookup) and bet.role is Role.OPENING:
        words.append("any other hand")
    return words
