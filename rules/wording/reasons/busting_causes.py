"""What settled a bet on hands that can bust, said once and with no word that a dealer would skip.

A rule often has parts only to keep it clear of other rules. Those are left unsaid.
"""

from collections.abc import Mapping
from dataclasses import replace

from rules.basics.words import counted, listing
from rules.model.bets import Bet, Line, Lookup
from rules.model.conditions import ALWAYS, Chose, Compares, Condition, Has, Not, Verb, parts_of
from rules.model.game import Game
from rules.model.steps import PLAYER
from rules.rankings.matchers import Score, Special
from rules.rankings.values import Count, HandValue
from rules.wording.conditions import condition_title
from rules.wording.hand_titles import line_title


def parts_worth_saying(condition: Condition, hands: Mapping[str, HandValue]) -> list[Condition]:
    """The parts of a condition that held, without denials and what a comparison tells anyway."""
    parts = parts_of(condition)
    compared = set()
    for part in parts:
        if isinstance(part, Compares):
            compared |= {part.first, part.second}
    kept: list[Condition] = []
    for part in parts:
        is_told = isinstance(part, Has) and part.hand in compared and _names_it(part, hands)
        if not is_told and not isinstance(part, Not):
            kept.append(part)
    return kept or parts


def _names_it(has: Has, hands: Mapping[str, HandValue]) -> bool:
    return isinstance(has.matcher, Special) and has.matcher.name == hands[has.hand].name


def of_the_player(game: Game, parts: list[Condition]) -> str:
    """Several things that the player did or holds: "player has 21 and chose to double".

    Empty where some part is about anything else.
    """
    said = []
    for part in parts:
        if isinstance(part, Has) and part.hand == PLAYER and part.verb is Verb.HAS:
            said.append(f"has {line_title(part.matcher)}")
        elif not isinstance(part, Chose):
            return ""
    if moves := [f"to {part.choice}" for part in parts if isinstance(part, Chose)]:
        said.append(f"chose {listing(moves)}")
    return f"{game.hands[PLAYER].called} {listing(said)}"


def what_did_not_come(game: Game, bet: Bet) -> str:
    """For a bet that wins on one test alone, its denial: "dealer does not bust". Or else empty."""
    conditions = [rule.when for rule in bet.rules if rule.when is not ALWAYS]
    if len(conditions) != 1 or not isinstance(conditions[0], Has):
        return ""
    return condition_title(game, Not(conditions[0], own_verb=True))


def with_its_line(
    cause: str, when: Condition, lookup: Lookup, line: Line | None, value: HandValue
) -> str:
    """A cause together with the line that pays it, where the two would repeat each other.

    Empty where they would not.
    """
    if line is None:
        if missed := _missed_by_splitting(lookup, value):
            return f"{cause}; after a split it is not {missed.name}"
        return cause if _is_a_test_of(when, lookup.hand) or isinstance(when, Compares) else ""
    if not _is_a_test_of(when, lookup.hand):
        return ""
    if isinstance(line.matcher, Score) and line.matcher.of is Count.CARDS:
        return f"{cause} in {counted(value.counts[Count.CARDS], 'card')}"
    if isinstance(line.matcher, Special) and Count.BUST not in value.counts:
        return line_title(line.matcher)
    return ""


def _is_a_test_of(condition: Condition, hand: str) -> bool:
    return isinstance(condition, Has) and condition.hand == hand


def _missed_by_splitting(lookup: Lookup, value: HandValue) -> Special | None:
    """The line that a hand with no line would have been paid on, had it not come from a split."""
    for line in lookup.table.lines:
        special = line.matcher
        if isinstance(special, Special) and replace(special, unsplit=False).fits(value):
            return special
    return None
