"""Names for the ways that an opening bet can end, the same in counts and in real rounds."""

from collections.abc import Iterable
from typing import NamedTuple

from rules.conditions import ALWAYS
from rules.game import Bet, Choice, Game, Line, Lookup, Role, Rule
from rules.pays import LOSES, Pay


class Ruling(NamedTuple):
    """The rule and the paytable line that settle a bet, if no fold forfeits it."""

    bet: Bet
    rule: Rule
    line: Line | None
    pay: Pay


def outcome_name(game: Game, opening: Bet, choice: Choice | None, rulings: Iterable[Ruling]) -> str:
    """`rulings` are those of the opening bet and the bets that follow it. A fold may skip them."""
    forfeited = choice is not None and choice.folds and opening.forfeited_by_fold
    decided = choice is not None and game.decides(opening)
    if choice and forfeited and decided:
        return choice.name
    rulings = list(rulings)
    words = (word for ruling in rulings for word in _words(ruling))
    name = "; ".join(dict.fromkeys(words)) or "any other result"
    if forfeited and [ruling.pay for ruling in rulings if ruling.pay] != [LOSES]:
        return f"{name}, forfeited by a fold"
    return f"{choice.name}: {name}" if choice and decided else name


def _words(ruling: Ruling) -> list[str]:
    bet, rule, line, _ = ruling
    words = [] if rule.when is ALWAYS else [rule.when.text]
    if line:
        words.append(line.name if bet.role is Role.OPENING else f"{bet.label} on {line.name}")
    elif isinstance(rule.pays, Lookup) and bet.role is Role.OPENING:
        words.append("any other hand")
    return words
