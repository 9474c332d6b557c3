"""What a search is asked for: a target edge, and the pays that each line may take."""

import re
from collections.abc import Iterable, Sequence
from fractions import Fraction
from math import ceil, floor, prod
from typing import NamedTuple

from rules.basics.errors import InputError
from rules.basics.numbers import parse_number, parse_signed
from rules.basics.words import look_up, one_of, quoted, tidy
from rules.model.game import Game
from rules.model.pays import WIN, Pay
from rules.model.paytables import pay_lists
from rules.rankings.names import parse_line

# A single edge is met by any table within a quarter of a point of it.
TOLERANCE = Fraction(25, 10_000)
MOST_PAYS = 100_000
_ROOMY = 2_000_000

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
    game: Game, table: str, held: Iterable[str], bounds: Iterable[tuple[str, str]]
) -> dict[str, Sequence[Pay]]:
    """For each line that pays. A line that loses or pushes is left as it is."""
    paying = {name: pay for name, pay in pay_lists(game)[table].items() if pay > 0}
    what = f"a line of the {table} paytable that can be tuned"

    def line_named(text: str) -> str:
        if table not in game.paytables:
            return look_up(text, dict.fromkeys([WIN, table, "pays"], WIN), f"a line of {table}")
        ranking = game.hands[game.paytables[table].hand].ranking
        return one_of(parse_line(text, ranking, what).name, paying, what)

    chosen: dict[str, Sequence[Pay]] = {}
    for text, span in [*((text, None) for text in held), *bounds]:
        line = line_named(text)
        if line in chosen:
            raise InputError(f'"{line}" is held or bounded twice.')
        chosen[line] = [paying[line]] if span is None else _within(span, paying[line])
    free = [name for name in paying if name not in chosen]
    usual = {name: _round_pays(paying[name], whole=len(paying) == 1) for name in free}
    room = _ROOMY // prod(map(len, chosen.values()))
    # A long table has too many neighbours, so the pays furthest from the present ones go.
    while prod(map(len, usual.values())) > room and max(map(len, usual.values()), default=0) > 3:
        name = max(usual, key=lambda each: len(usual[each]))
        now = paying[name]
        usual[name].remove(max(usual[name], key=lambda pay: max(pay / now, now / pay)))
    return {name: chosen.get(name) or usual[name] for name in paying}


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


def _round_pays(present: Pay, *, whole: bool) -> list[Pay]:
    """From half the present pay to twice it. A bet with one line may take any whole odds."""
    if whole and present <= MOST_PAYS:
        return sorted(
            {present, *map(Pay, range(max(1, floor(present / 2)), 2 * ceil(present) + 2))}
        )
    pays, pay = {present}, max(1, floor(present / 2))
    while pay <= max(2 * present, Pay(3)) and len(pays) < 40:
        step = next(step for below, step in _ROUND_STEPS if pay < below)
        pays |= {Pay(pay)} if pay % step == 0 else set()
        pay += step - pay % step
    return sorted(pays)
