"""One bet's sheet of the workbook: its counts and pays, with every figure as a formula."""

import re
from collections.abc import Iterator
from decimal import Decimal
from fractions import Fraction
from typing import TYPE_CHECKING

from certification.analysis.analyser import BetAnalysis
from certification.analysis.figures import Outcome
from certification.analysis.long_counts import is_long
from certification.analysis.nets import paid_first
from certification.certify import Certification
from certification.reports.presentation import bet_title
from certification.reports.ways import how_it_was_counted
from certification.reports.workbook.formulas import PayCells, net_formula
from certification.reports.workbook.layout import (
    FIRST_PAY_ROW,
    MEASURE_ROWS,
    MEASURES,
    NUMBER,
    PERCENT,
    ROWS_BEFORE_A_TABLE,
    SUMMARY_MEASURES,
    Layout,
    cell_of,
)
from certification.reports.workbook.measures import measures_of
from certification.reports.workbook.words import assumptions, title_of_line
from documents.sheets import Formula, Input, Notice, Row, Sheet, Title
from rules.model.game import Game
from rules.model.pays import ForPay, Pay, pay_words
from rules.model.paytables import pay_lists
from rules.wording.paytable_titles import paytable_title

if TYPE_CHECKING:
    from certification.reports.workbook.bases import Bases

_OUTCOME_HEADERS = [
    "Outcome",  # A
    "Combinations",  # B
    "Net",  # C
    "Wagered",  # D
    "Probability",  # E
    "Contribution",  # F
    "Squared deviation",  # G
]
_HEADERS_FOR_HANDS = {
    "Combinations": "Hands",
    "Probability": "Hands per round",
    "Squared deviation": "",
}
_WIDTHS = [58, 18, 12, 12, 16, 14, 18, 30]

_ROOM_BESIDE_A_COUNT = 6

_COUNT = "#,##0"
_LONG_COUNT = "General"
_HANDS = "0.0000000000"
# Excel's limits.
_MOST_DIGITS = 15
_LONGEST_NAME = 31


def summary_measures(game: Game) -> list[str]:
    """Where bets last, the house edge is given on each of its bases."""
    if not game.has_runs:
        return SUMMARY_MEASURES
    from certification.reports.workbook.bases import summary_headers

    return [*summary_headers(game), *SUMMARY_MEASURES[1:]]


class BetSheet:
    """The sheet of one opening bet, together with the bets that follow from it."""

    def __init__(self, certification: Certification, analysis: BetAnalysis, number: int) -> None:
        game = certification.game
        self.title = bet_title(certification, analysis)
        self._way = how_it_was_counted(certification, analysis)
        self._game = game
        self._analysis = analysis
        self._name = _sheet_name(number, game.figured_bets[analysis.bet].label)
        self._pay_rows: list[Row] = []
        self._pay_cells: PayCells = {}
        for table, pays in pay_lists(game, game.counted_with(analysis.bet)).items():
            for line, pay in pays.items():
                self._add_pay(table, line, pay)
        self._layout = Layout(len(self._pay_rows), len(analysis.outcomes))
        self._deals_row = self._layout.total_row
        self._chance_format = PERCENT
        if analysis.split_hands:
            self._deals_row += 1
            self._chance_format = _HANDS
        # A spreadsheet's numbers would lose digits of such counts, so they are given as text too.
        self._has_long_counts = len(str(analysis.combinations)) > _MOST_DIGITS

    def sheet(self) -> Sheet:
        *widths, last = _WIDTHS
        widths.append(max(last, len(str(self._analysis.combinations)) + _ROOM_BESIDE_A_COUNT))
        return Sheet(self._name, list(self._rows()), widths)

    def links_to_measures(self) -> list[Formula | str]:
        """Formulas by which another sheet shows each of `summary_measures`."""
        measures = measures_of(self._analysis, self._layout)
        links = []
        for name in SUMMARY_MEASURES:
            figure = measures[name].figure
            if isinstance(figure, Formula):
                figure = figure._replace(text=f"='{self._name}'!{cell_of(name)}")
            links.append(figure)
        if self._game.has_runs:
            return [*self._bases().links(self._name), *links[1:]]
        return links

    def _add_pay(self, table: str, line: str, pay: Pay) -> None:
        self._pay_cells[table, line] = f"$B${FIRST_PAY_ROW + len(self._pay_rows)}"
        title = f"{paytable_title(self._game, table)}: {title_of_line(self._game, table, line)}"
        self._pay_rows.append([title, Input(pay), _as_written(pay)])

    def _rows(self) -> Iterator[Row]:
        yield [Title(self.title)]
        yield [assumptions(self._game, self._analysis)]

        yield from _start_of_table(["Measure", "Figure", "Basis"])
        measures = measures_of(self._analysis, self._layout)
        for name in MEASURES:
            yield [name, measures[name].figure, measures[name].basis]

        yield from _start_of_table(["Paytable line", "Pays, to 1"])
        yield from self._pay_rows

        headers = list(_OUTCOME_HEADERS)
        if self._analysis.split_hands:
            headers = [_HEADERS_FOR_HANDS.get(header, header) for header in headers]
        if self._has_long_counts:
            headers.append("Exact combinations")
        yield from _start_of_table(headers)
        for row, outcome in enumerate(
            self._analysis.outcomes, start=self._layout.first_outcome_row
        ):
            yield self._outcome_row(outcome, row)
        yield from self._totals()
        if self._game.has_runs:
            yield from self._bases().rows()
        yield from [[], [Notice(self._way)]]

    def _bases(self) -> "Bases":
        from certification.reports.workbook.bases import Bases

        first_row = self._layout.total_row + 1 + ROWS_BEFORE_A_TABLE
        edge_cell = cell_of("House edge")
        return Bases(
            self._game, self._analysis, edge_cell, self._layout.first_outcome_row, first_row
        )

    def _outcome_row(self, outcome: Outcome, row: int) -> Row:
        analysis = self._analysis
        chance = analysis.probability(outcome)
        net = net_formula(self._game, outcome, analysis.stake_cents, self._pay_cells)
        if paid_first(self._game.figured_bets[analysis.bet]):
            net = f"={outcome.net}"
        return [
            outcome.title,
            self._count(outcome.combinations),
            Formula(net, outcome.net, "General"),
            outcome.staked,
            Formula(f"=B{row}/$B${self._deals_row}", chance, self._chance_format),
            Formula(f"=C{row}*E{row}", chance * outcome.net, PERCENT),
            self._squared_deviation(outcome, row),
            self._in_full(outcome.combinations),
        ]

    def _squared_deviation(self, outcome: Outcome, row: int) -> Formula | None:
        analysis = self._analysis
        if analysis.split_hands:
            return None
        edge_cell = f"$B${MEASURE_ROWS['House edge']}"
        value = analysis.probability(outcome) * (outcome.net - analysis.mean_net) ** 2
        if analysis.envy:
            return Formula(f"=E{row}*(C{row}-$F${self._layout.total_row})^2", value, NUMBER)
        return Formula(f"=E{row}*(C{row}+{edge_cell})^2", value, NUMBER)

    def _totals(self) -> Iterator[Row]:
        """Where hands are split they add up to more than the deals, which then have their row."""
        analysis = self._analysis
        total = sum(outcome.combinations for outcome in analysis.outcomes)
        per_deal = Fraction(total, analysis.combinations)
        variance = None
        if not analysis.split_hands and analysis.variance is not None:
            variance = Formula(f"=SUM({self._layout.outcomes_in('G')})", analysis.variance, NUMBER)
        count_format = _LONG_COUNT if is_long(self._game, total) else _COUNT
        yield [
            Title("Total"),
            Formula(f"=SUM({self._layout.outcomes_in('B')})", total, count_format),
            None,
            None,
            Formula(f"=SUM({self._layout.outcomes_in('E')})", per_deal, self._chance_format),
            Formula(f"=SUM({self._layout.outcomes_in('F')})", analysis.mean_net, PERCENT),
            variance,
            self._in_full(total),
        ]
        if analysis.split_hands:
            deals = analysis.combinations
            yield [Title("Rounds"), self._count(deals), *[None] * 5, self._in_full(deals)]

    def _count(self, count: int) -> int | Decimal:
        """A spreadsheet shows a Decimal with an exponent, where its digits would not fit."""
        return Decimal(count) if is_long(self._game, count) else count

    def _in_full(self, count: int) -> str | None:
        return str(count) if self._has_long_counts else None


def _as_written(pay: Pay) -> str | None:
    """The words for a pay, where they differ from the net to 1 that its cell holds."""
    if isinstance(pay, ForPay):
        return f"written as {pay_words(pay)}"
    return None


def _start_of_table(headers: list[str]) -> list[Row]:
    return [[], list(map(Title, headers))]


def _sheet_name(number: int, label: str) -> str:
    """A name for a bet's sheet. It cannot hold most punctuation, so it is kept plain."""
    plain = re.sub(r"[\W_]", " ", label)
    return f"{number} {plain}"[:_LONGEST_NAME].strip()
