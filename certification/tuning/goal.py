"""What a search is asked for: a target edge, and the pays that each line may take."""

import re
from collections.abc import Iterable, Mapping, Sequence
from decimal import Decimal
from fractions import Fraction
from math import ceil, floor, prod
from typing import NamedTuple, TypeAlias

from rules.basics.errors import InputError
from rules.basics.numbers import parse_number, parse_signed
from rules.basics.words import look_up, one_of, quoted, tidy
from rules.model.bets import By, Role
from rules.model.game import Game
from rules.model.pays import WIN, ForPay, Pay, parse_pay
from rules.model.paytables import pay_lists, payer_of
from rules.rankings.names import parse_line

# The pays that each line may take, by the line's name.
Candidates: TypeAlias = dict[str, Sequence[Pay]]

# A single edge is met by any table within a quarter of a point of it.
TOLERANCE = Fraction(25, 10_000)
# The most pays that may be tried on one line.
MOST_PAYS = 100_000

_EDGES = re.compile(r"(?P<low>-?[0-9.,]+) ?%?(?: ?(?:-|to|\.\.) ?(?P<high>-?[0-9.,]+) ?%?)?")
_BETWEEN_ODDS = re.compile(r" ?(?:-|\.\.) ?")
_BETWEEN_WIN_AND_STAKE = re.compile(r"[:/]| to | for ")

# Lines that are neither held nor bounded are narrowed until there are no more tables than this.
_USUAL_MOST_TABLES = 2_000_000
_FEWEST_ROUND_PAYS = 3
_MOST_ROUND_PAYS = 40
# However little a line pays, it is tried at up to these odds.
_ALWAYS_TRIED = Pay(3)
# The odds that are seen on a felt. Below each of these odds, they are multiples of its step.
_STEP_BELOW = {10: 1, 50: 5, 100: 10, 300: 25, 1000: 100, 10_000: 500}
_GREATEST_STEP = 10_000
# The odds between whole numbers that are seen where a unit is worth points of edge: first the
# commonest, and then those that are tried too if few lines are free to change.
_COMMON_SHORT_ODDS = (Pay(6, 5), Pay(3, 2))
_OTHER_SHORT_ODDS = (Pay(5, 4), Pay(7, 5), Pay(7, 4), Pay(11, 5), Pay(5, 2))
_FEW_LINES = 3


class Target(NamedTuple):
    """The house edge that is wanted. Every edge from `low` to `high` is equally good."""

    low: Fraction
    high: Fraction
    # An edge that misses by no more than this will still do.
    slack: Fraction = Fraction(0)

    def miss(self, edge: Fraction) -> Fraction:
        """How far an edge lies outside `low` and `high`."""
        return max(self.low - edge, edge - self.high, Fraction(0))

    def is_met(self, edge: Fraction) -> bool:
        return self.low - self.slack <= edge <= self.high + self.slack


def parse_target(text: str) -> Target:
    """The target that is written as one edge or as a range.

    >>> [str(end) for end in parse_target("4% to 5%")]
    ['1/25', '1/20', '0']
    """
    match = _EDGES.fullmatch(tidy(text).replace("..", " to "))
    if not match:
        raise InputError(f"{quoted(text)} is not an edge. Write 4.5%, or a range such as 4%-5%.")
    if "%" not in text:
        raise InputError(f"The edge {quoted(text)} needs a % sign.")
    low = parse_signed(match["low"])
    if match["high"] is None:
        return _single_edge(low)
    high = parse_signed(match["high"])
    if low > high:
        raise InputError(f"The range {quoted(text)} runs backwards.")
    return Target(Fraction(low) / 100, Fraction(high) / 100)


def _single_edge(percentage: Decimal) -> Target:
    """Edges that would be quoted with the same digits are as good as each other."""
    edge = Fraction(percentage) / 100
    last_digit = Fraction(10) ** int(percentage.as_tuple().exponent) / 100
    margin = min(TOLERANCE, last_digit / 2)
    return Target(edge - margin, edge + margin, slack=TOLERANCE - margin)


def candidate_pays(
    game: Game, table: str, held: Iterable[str], bounds: Iterable[tuple[str, str]]
) -> Candidates:
    """The pays to try on each line that pays. A line that loses or pushes is left as it is.

    `held` names the lines that must not change. `bounds` gives lines with a range such as "3-5".
    """
    present = {line: pay for line, pay in pay_lists(game)[table].items() if pay > 0}
    given: Candidates = {}
    short_odds: Sequence[Pay] = ()
    if pays_short_odds(game, table):
        short_odds = _COMMON_SHORT_ODDS + _OTHER_SHORT_ODDS

    def new_line(text: str) -> str:
        line = line_named(game, table, text, present)
        if line in given:
            raise InputError(f'"{line}" is held or bounded twice.')
        return line

    for text in held:
        line = new_line(text)
        given[line] = [present[line]]
    for text, span in bounds:
        line = new_line(text)
        given[line] = _pays_within(span, [present[line], *short_odds])

    if short_odds and len(present) - len(given) > _FEW_LINES:
        short_odds = _COMMON_SHORT_ODDS
    free = {}
    for line, pay in present.items():
        if line not in given:
            usual = _usual_pays(pay, is_only_line=len(present) == 1)
            free[line] = _with_odds_between(usual, short_odds)
    _narrow(free, present, most_tables=_USUAL_MOST_TABLES // count_tables(given))
    candidates = {**given, **free}
    return {line: candidates[line] for line in present}


def pays_short_odds(game: Game, table: str) -> bool:
    """Whether odds such as 6 to 5 are usual: on a turn's bet, an offered bet, or a number."""
    if table in game.paytables and game.paytables[table].by is By.ITS_NUMBER:
        return True
    bet = payer_of(game, table)
    return game.is_settled_by_hand(bet) or bet.role is Role.OFFERED


def bounded_lines(game: Game, table: str, bounds: Iterable[tuple[str, str]]) -> list[str]:
    """The name of each line that has been given a range."""
    return [line_named(game, table, text, pay_lists(game)[table]) for text, _ in bounds]


def count_tables(candidates: Mapping[str, Sequence[Pay]]) -> int:
    """The number of ways to give each line one of its pays."""
    return prod(map(len, candidates.values()))


def line_named(game: Game, table: str, text: str, paying_lines: Mapping[str, Pay]) -> str:
    """The name of the line that someone has typed."""
    if table not in game.paytables:
        # It is a bet with its own `pays`, which has one line.
        return look_up(text, dict.fromkeys([WIN, table, "pays"], WIN), f"a line of {table}")
    what = f"a line of the {table} paytable that can be tuned"
    ranking = game.hands[game.paytables[table].hand].ranking
    return one_of(parse_line(text, ranking, what).name, paying_lines, what)


def _pays_within(span: str, others: Iterable[Pay]) -> list[Pay]:
    """The whole odds between two ends, the ends themselves, and any `others` that lie there."""
    ends = _BETWEEN_ODDS.split(tidy(span))
    # Alone, "3 to 5" could be one pay or a range.
    if len(ends) > 2 or (len(ends) == 1 and " to " in span.lower()):
        raise InputError(
            f"{quoted(span)} is not a range of odds. Write it as 3-5, for 3 to 1 up to 5 to 1."
        )
    low = _odds_at_an_end(ends[0])
    high = _odds_at_an_end(ends[-1])
    if not 0 < low <= high or high - low > MOST_PAYS:
        raise InputError(
            f"The range {quoted(span)} must rise from above 0, by {MOST_PAYS:,} at most."
        )
    return _with_odds_between([low, high, *_whole_odds(ceil(low), floor(high))], others)


def _odds_at_an_end(text: str) -> Pay:
    """A number, or odds such as "6:5", "6 to 5" and "30 for 1"."""
    if _BETWEEN_WIN_AND_STAKE.search(text):
        return parse_pay(text)
    return parse_number(text)


def _with_odds_between(pays: Sequence[Pay], others: Iterable[Pay]) -> list[Pay]:
    """Some pays in order, with those `others` that lie between the least and the greatest."""
    least, greatest = min(pays), max(pays)
    return sorted({*pays, *(pay for pay in others if least <= pay <= greatest)})


def _usual_pays(present: Pay, *, is_only_line: bool) -> list[Pay]:
    """The round odds from half the present pay to twice it. A lone line takes any whole odds."""
    if isinstance(present, ForPay):
        # Such a table is round with the stake counted in: 400 for 1, and not 401 for 1.
        with_stakes = _usual_pays(present + 1, is_only_line=is_only_line)
        return [pay - 1 for pay in with_stakes if pay > 1]
    odds = max(1, floor(present / 2))
    if is_only_line and present <= MOST_PAYS:
        return sorted({present, *_whole_odds(odds, 2 * ceil(present) + 1)})
    pays = {present}
    longest = max(2 * present, _ALWAYS_TRIED)
    while odds <= longest and len(pays) < _MOST_ROUND_PAYS:
        step = _step_at(odds)
        if odds % step == 0:
            pays.add(Pay(odds))
        odds += step - odds % step
    return sorted(pays)


def _whole_odds(least: int, most: int) -> Iterable[Pay]:
    return map(Pay, range(least, most + 1))


def _step_at(odds: int) -> int:
    """The gap between round odds of about this size."""
    for limit, step in _STEP_BELOW.items():
        if odds < limit:
            return step
    return _GREATEST_STEP


def _narrow(free: dict[str, list[Pay]], present: Mapping[str, Pay], most_tables: int) -> None:
    """Drops pays until few enough tables are left, each time from the line that has the most."""
    while free and count_tables(free) > most_tables:
        line = max(free, key=lambda name: len(free[name]))
        if len(free[line]) <= _FEWEST_ROUND_PAYS:
            return
        free[line].remove(_furthest_from(present[line], free[line]))


def _furthest_from(present: Pay, pays: Sequence[Pay]) -> Pay:
    """The pay that is the most times greater or smaller than the present one."""
    return max(pays, key=lambda pay: max(pay / present, present / pay))
