"""Each bet's return beside its house edge, in as little room as the first page needs."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import zip_longest

from certification.certify import Certification
from certification.reports.document.groups import BetGroup, bet_groups
from certification.reports.presentation import deviation_text, hit_frequency_text, lettered_label
from documents.blocks import Block, Heading, Paragraph, Table
from rules.basics.numbers import percent
from rules.basics.words import counted

_HEADERS = ["Bet", "Return", "House edge"]
# More rows than these may not fit the first page.
_MOST_ROWS = 10
_EXPOSED = (
    "Every figure in the bets' tables and charts is for a player who sees hidden cards. "
    "The verdict, the rules, the examples and the claims are of the game as it is written."
)


def returns_section(certification: Certification) -> Iterator[Block]:
    groups = bet_groups(certification)
    yield Heading("The return of each bet")
    if len(groups) <= _MOST_ROWS:
        yield _with_other_measures(groups)
    else:
        yield _by_return(groups)
    yield Paragraph(_basis(certification), small=True)
    for group in groups:
        yield from _over_time(group)
    if certification.scope.expose:
        yield Paragraph(_EXPOSED)


def _over_time(group: BetGroup) -> Iterator[Paragraph]:
    """A line for a bet with a meter, whose return in the table is only that at one reading."""
    returns = group.figures.prizes
    if returns is None or returns.meter is None:
        return
    label = lettered_label(group.certification, group.figures)
    if returns.long_run is None or returns.break_even is None:
        yield Paragraph(f"{label}: the meter is never won, so there is no long-run return.")
        return
    if returns.envy_each:
        label += f", with {counted(returns.players, 'player')}"
    long_run = returns.long_run.text
    if returns.long_run.exact is None:
        long_run = f"from {long_run}"
    currency = group.certification.game.currency
    meter = currency.amount(currency.nearest(returns.break_even))
    text = f"{label}: the long-run return is {long_run}, and the break-even meter is {meter}."
    if group.bet.cap:
        text += " Both leave out the payout cap."
    yield Paragraph(text)


def _with_other_measures(groups: Sequence[BetGroup]) -> Table:
    rows = []
    for group in groups:
        figures = group.figures
        row = _row(group.label, figures.house_edge)
        row.append(percent(figures.element_of_risk))
        rows.append([*row, hit_frequency_text(figures), deviation_text(figures)])
    headers = [*_HEADERS, "Element of risk", "Hit frequency", "Std. deviation"]
    return Table(headers, rows, "lrrrrr")


def _by_return(groups: Sequence[BetGroup]) -> Table:
    """A row for each return, the greatest first, in two halves side by side if they are many."""
    edges = sorted({group.figures.house_edge for group in groups})
    rows = []
    for edge in edges:
        equal = [group for group in groups if group.figures.house_edge == edge]
        rows.append(_row("; ".join(group.label for group in _with_spots_joined(equal)), edge))
    if len(rows) <= _MOST_ROWS:
        return Table(_HEADERS, rows, "lrr")
    half = (len(rows) + 1) // 2
    halves = zip_longest(rows[:half], rows[half:], fillvalue=["", "", ""])
    return Table(_HEADERS * 2, [left + right for left, right in halves], "lrrlrr", dense=True)


def _with_spots_joined(groups: Sequence[BetGroup]) -> list[BetGroup]:
    """Spots with one return are named together, though their other figures may differ."""
    joined: dict[object, BetGroup] = {}
    for group in groups:
        letters = group.certification.letters.get(group.figures.bet)
        key = group.bet.kind, letters, group.figures.stake_cents
        earlier = joined[key].spots if key in joined else ()
        joined[key] = group._replace(spots=[*earlier, *group.spots])
    return list(joined.values())


def _row(label: str, edge: Fraction) -> list[str]:
    return [label, percent(1 - edge), percent(edge)]


def _basis(certification: Certification) -> str:
    game = certification.game
    basis = "per bet made" if game.has_runs else "per opening bet"
    if game.main_bet:
        basis += ", at best play"
    return f"Figures are {basis}, and leave out caps and rounding unless a stake is named."
