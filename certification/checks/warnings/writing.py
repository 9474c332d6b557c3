"""Warnings about YAML that does not do what its writer is likely to expect."""

import re
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

from rules.basics.errors import Fault
from rules.basics.words import listing, quoted
from rules.keys.conditions import condition_key
from rules.loading.loader import load_submission
from rules.model.bets import Bet, Line, Lookup
from rules.model.conditions import Condition
from rules.model.game import Game
from rules.model.origin import Origin
from rules.model.pays import pay_words
from rules.rankings.matchers import AtLeast
from rules.wording.conditions import condition_in_words

# As in "name: Table #4". A comment that is meant has a space after its #.
_COMMENT_BY_MISTAKE = re.compile(r" #\S")


def lines_that_change_nothing(game: Game, lookup: Lookup) -> Iterator[Fault]:
    """A variant narrows a line and keeps its pay, but the hands left out still inherit that pay."""
    origin = game.origin
    for upper, lower in pairwise(lookup.table.lines):
        yield from _narrowed_range(origin, upper, remainder=lower)
        yield from _narrowed_range(origin, lower, remainder=upper)
        yield from _raised_threshold(origin, upper, lower)


def _narrowed_range(origin: Origin, line: Line, remainder: Line) -> Iterator[Fault]:
    if remainder.left_over and line.pay == remainder.pay and origin.is_own(line.location):
        still = f"{remainder.name} still gets {pay_words(remainder.pay)}, as inherited."
        message = f'Beside this range, {still} To stop that, add "{remainder.name}: loses".'
        yield origin.fault(message, line.location).printed_as(f"Beside {line.name}, {still}")


def _raised_threshold(origin: Origin, upper: Line, lower: Line) -> Iterator[Fault]:
    are_thresholds = isinstance(upper.matcher, AtLeast) and isinstance(lower.matcher, AtLeast)
    only_upper_is_new = origin.is_own(upper.location) and not origin.is_own(lower.location)
    if are_thresholds and only_upper_is_new and upper.pay == lower.pay:
        finding = f'The inherited "{lower.name}" still gets {pay_words(lower.pay)}.'
        message = f'{finding} To stop that, add "{lower.name}: removed".'
        yield origin.fault(message, upper.location).printed_as(finding)


def name_cut_by_comment(game: Game) -> Iterator[Fault]:
    if "name" not in game.origin.own:
        return
    location = game.origin.own.scalar("name").location
    rest_of_line = location.source[location.column - 1 + location.width :]
    if _COMMENT_BY_MISTAKE.match(rest_of_line):
        message = f'The # starts a comment, so the name is "{game.name}". Put the name in quotes.'
        finding = f'The name "{game.name}" may have been cut short at a #.'
        yield game.origin.fault(message, location).printed_as(finding)


def lost_exceptions(game: Game) -> Iterator[Fault]:
    """A list replaces the inherited one, so a line that is meant to be added drops the others."""
    bet_nodes = game.origin.own.mapping("bets")
    names = [name for name in game.bets if "unless" in bet_nodes.mapping(name)]
    if not names or not game.origin.parent:
        return
    parent = load_submission(game.origin.parent, Path(bet_nodes.location.file).parent)
    for name in names:
        if name not in parent.bets:
            continue
        inherited = _exception_conditions(parent.bets[name])
        written = _exception_conditions(game.bets[name])
        added = written - inherited
        lost = inherited - written
        if added and lost:
            # They are spelled as in the rules language, so that they can be copied in.
            spellings = sorted(quoted(condition_key(parent, when).labelled) for when in lost)
            fault = game.origin.fault(
                "This list replaces the inherited one, so nothing is said of "
                f"{listing(spellings)}. To keep such a line, write it here too.",
                bet_nodes.mapping(name).key("unless").location,
            )
            cases = sorted(condition_in_words(parent, when) for when in lost)
            yield fault.printed_as(
                f"Unlike {parent.name}, this game makes no exception on the "
                f"{game.bets[name].label} bet for when {listing(cases, 'or')}."
            )


def _exception_conditions(bet: Bet) -> set[Condition]:
    return {rule.when for rule in bet.exceptions}
