"""What a search is asked for: a target edge, and the pays that each line may take."""

import re
from collections.abc import Iterable, Sequence
from fractions import Fraction
from math import ceil, floor
from typing import NamedTuple

from rules.errors import InputError
from rules.game import Game, Line, Lookup
from rules.numbers import parse_number, parse_signed
from rules.pays import Pay
from rules.rankings.names import parse_line
from rules.words import look_up, quoted, tidy

# A single edge is met by any table within a quarter of a point of it.
TOLERANCE = Fraction(25, 10_000)
MOST_PAYS = 100_000

_RANGE = re.compile(r"(-?[0-9.,]+) ?%?(?: ?(?:-|to|\.\.) ?(-?[0-9.,]+) ?%?)?")
# The odds that are seen on a felt: every one up to 10, and then rounder as they grow.
_ROUND_STEPS = ((10, 1), (50, 5), (100, 10), (300, 25), (1000, 100), (10**4, 500), (10**16, 10**4))


class Target(NamedTuple):
    """Tables from `low` to `high` are equally good. Those within `slack` of them will do."""

    low: Fraction
    high: Fraction
    slack: Fraction = Fraction(0)

    def is_met(self, edge: Fraction) -> bool:
        return self.low - self.slack <= edge <= self.high + self.slack


def parse_target(text: str) -> Target:
    """
    >>> [str(end) for end in parse_target("4% to 5%")]
    ['1/25', '1/20', '0']
    """
    match = _RANGE.fullmatch(tidy(text).replace("..", " to "))
    if not match:
        raise InputError(f"{quoted(text)} is not an edge. Write 4.5%, or a range such as 4%-5%.")
    if "%" not in text:
        raise InputError(f"The edge {quoted(text)} needs a % sign.")
    low, high = (Fraction(parse_signed(end or match[1])) / 100 for end in match.groups())
    if low > high:
        raise InputError(f"The range {quoted(text)} runs backwards.")
    if match[2]:
        return Target(low, high)
    # Edges that would be quoted with the same digits are as good as each other.
    half = min(TOLERANCE, Fraction(10) ** int(parse_signed(match[1]).as_tuple().exponent) / 200)
    return Target(low - half, high + half, TOLERANCE - half)


def candidate_pays(
    game: Game, lookup: Lookup, held: Iterable[str], bounds: Iterable[tuple[str, str]]
) -> dict[str, Sequence[Pay]]:
    """For each line that pays. A line that loses or pushes is left as it is."""
    table, ranking = lookup.table, game.hands[lookup.hand].ranking
    paying = {line.name: line for line in table.lines if line.pay > 0}
    what = f"a line of the {table.name} paytable that can be tuned"

    def line_named(text: str) -> Line:
        return look_up(parse_line(text, ranking, what).name, paying, what)

    chosen: dict[str, Sequence[Pay]] = {}
    given = [*((text, None) for text in held), *bounds]
    for text, span in given:
        line = line_named(text)
        if line.name in chosen:
            raise InputError(f'"{line.name}" is held or bounded twice.')
        chosen[line.name] = [line.pay] if span is None else _within(span, line.pay)
    return {name: chosen.get(name) or _round_pays(line.pay) for name, line in paying.items()}


def _within(span: str, present: Pay) -> list[Pay]:
    """The whole odds between two ends, the ends themselves, and the present pay if it is there."""
    ends = re.split(r" ?(?:-|\.\.) ?", tidy(span))
    if len(ends) > 2 or " to " in span.lower():
        raise InputError(
            f"{quoted(span)} is not a range of odds. Write it as 3-5, for 3 to 1 up to 5 to 1."
        )
    low, high = parse_number(ends[0]), parse_number(ends[-1])
    if not 0 < low <= high or high - low > MOST_PAYS:
        raise InputError(
            f"The range {quoted(span)} must rise from above 0, by {MOST_PAYS:,} at most."
        )
    pays = {low, high, present, *map(Pay, range(ceil(low), floor(high) + 1))}
    return sorted(pay for pay in pays if low <= pay <= high)


def _round_pays(present: Pay) -> list[Pay]:
    """From half the present pay to twice it."""
    pays, pay = {present}, max(1, floor(present / 2))
    while pay <= max(2 * present, Pay(3)) and len(pays) < 40:
        step = next(step for below, step in _ROUND_STEPS if pay < below)
        pays |= {Pay(pay)} if pay % step == 0 else set()
        pay += step - pay % step
    return sorted(pays)
