"""Why a bet cannot be made, changed or taken down just now, in words."""

from fractions import Fraction

from rules.basics.numbers import exact_text
from rules.basics.words import listing, quoted
from rules.equipment.devices import VERBS
from rules.model.bets import IN_PRISON, Bet
from rules.model.conditions import (
    NEVER,
    AllOf,
    AnyOf,
    Condition,
    Not,
    Recalls,
    simple_parts,
)
from rules.model.game import Game
from rules.referee.runs.table import Standing, Table
from rules.wording.conditions import condition_title
from rules.wording.lasting.memories import phrases_for


def in_brief(game: Game, condition: Condition) -> str:
    """A condition in a few words: "there is no point", "seven out"."""
    match condition:
        case Recalls():
            return phrases_for(game, condition).in_brief
        case Not(Recalls() as recalls):
            return phrases_for(game, recalls).denied_in_brief
        case AllOf(parts):
            return " and ".join(in_brief(game, part) for part in parts)
        case AnyOf(parts, called=""):
            return " or ".join(in_brief(game, part) for part in parts)
        case _:
            return condition_title(game, condition)


def marks_in_words(table: Table) -> list[str]:
    """Each mark: "the point is 6", or "there is no point"."""
    return [mark_in_words(name, total) for name, total in table.marked.items()]


def mark_in_words(name: str, total: int | None) -> str:
    spoken = name.replace("-", " ")
    if total is None:
        return f"there is no {spoken}"
    return f"the {spoken} is {total}"


def only_when(table: Table, bet: Bet, deed: str, condition: Condition) -> str:
    if condition == NEVER:
        return f"The {bet.label} bet can never be {deed}."
    refusal = f"The {bet.label} bet can be {deed} only when {in_brief(table.game, condition)}"
    asked = {part.name for part in simple_parts([condition]) if isinstance(part, Recalls)}
    now = [mark_in_words(name, total) for name, total in table.marked.items() if name in asked]
    if now:
        return f"{refusal}, and {listing(now)}."
    return f"{refusal}."


def only_after(game: Game, bet: Bet, deed: str, condition: Condition) -> str:
    assert game.device
    return (
        f"The {bet.label} bet can be {deed} only before the first {VERBS[game.device.name]}, "
        f'or straight after "{in_brief(game, condition)}".'
    )


def is_in_prison(game: Game, apart: Bet) -> str:
    bet = game.bet(apart.name_when_free)
    return (
        f"A {bet.label} bet cannot be changed while it is in prison, and no bet is made there. "
        f'A stake on "{bet.name}" is a new bet beside it.'
    )


def not_up(table: Table, bet: Bet) -> str:
    refusal = f"There is no {bet.label} bet to take down."
    if bet.name + IN_PRISON in table.standing:
        return f"The {bet.label} bet cannot be taken down: it is in prison."
    alike = [name for name in table.standing if table.game.bet(name).kind == bet.kind]
    if alike:
        return f"{refusal} Did you mean {listing(map(quoted, alike), 'or')}?"
    return refusal


def over_the_limit(
    game: Game, behind: Standing, in_front: Standing, number: int, times: Fraction
) -> str:
    money = game.currency.amount
    return (
        f"The {game.bet(behind.name).label} stake of {money(behind.stake)} is over the limit. "
        f"On {number} it can be {exact_text(times)} times the {game.bet(in_front.name).label} bet "
        f"of {money(in_front.stake)}, which is {money(int(times * in_front.stake))}."
    )
