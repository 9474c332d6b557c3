"""One bet's sheet of the workbook: its counts and pays, and every figure as a formula over them.

From the top it has the measures, then the pays, and then the outcomes. A measure's figure and a pay
stand in column B. The outcomes' columns, from A, are those of `_OUTCOME_HEADERS`.
"""

import re
from collections.abc import Iterator
from math import sqrt
from typing import NamedTuple

from certification.analysis.analyser import BetAnalysis
from certification.analysis.figures import Outcome
from certification.analysis.risk import Z
from certification.reports.workbook_formulas import PayCells, net_formula
from documents.sheets import Formula, Input, Row, Sheet, Title
from rules.basics.money import dollars
from rules.model.game import Game
from rules.model.pays import Pay
from rules.model.paytables import pay_lists
from rules.wording.hand_titles import line_title

# The measures that the summary sheet repeats.
SUMMARY_MEASURES = [
    "House edge",
    "Element of risk",
    "Return",
    "Hit frequency",
    "Standard deviation",
]
_MEASURES = [*SUMMARY_MEASURES, "Mean total wagered", "Variance", "Volatility index"]
_OUTCOME_HEADERS = [
    "Outcome",  # A
    "Combinations",  # B
    "Net",  # C
    "Wagered",  # D
    "Probability",  # E
    "Contribution",  # F
    "Squared deviation",  # G
]
_WIDTHS = [58, 18, 12, 12, 14, 14, 18, 30]

# Rows are numbered from 1, as in formulas. Each table follows a blank row and its own headers.
_ROWS_BEFORE_A_TABLE = 2
_FIRST_MEASURE_ROW = 5
_FIRST_PAY_ROW = _FIRST_MEASURE_ROW + len(_MEASURES) + _ROWS_BEFORE_A_TABLE
_MEASURE_ROWS = {name: row for row, name in enumerate(_MEASURES, start=_FIRST_MEASURE_ROW)}

_PERCENT = "0.0000%"
_NUMBER = "0.0000"
_COUNT = "#,##0"
# Excel's limits.
_MOST_DIGITS = 15
_LONGEST_NAME = 31


class _Measure(NamedTuple):
    """One statistic of a bet."""

    formula: Formula
    # What it is divided by.
    basis: str


class BetSheet:
    """The sheet of one opening bet, together with the bets that follow from it."""

    def __init__(self, game: Game, analysis: BetAnalysis, number: int, title: str) -> None:
        self.title = title
        self._game = game
        self._analysis = analysis
        self._name = _sheet_name(number, game.bets[analysis.bet].label)
        self._pay_rows: list[Row] = []
        self._pay_cells: PayCells = {}
        for table, pays in pay_lists(game, game.counted_with(analysis.bet)).items():
            for line, pay in pays.items():
                self._add_pay(table, line, pay)
        self._first_outcome_row = _FIRST_PAY_ROW + len(self._pay_rows) + _ROWS_BEFORE_A_TABLE
        self._total_row = self._first_outcome_row + len(analysis.outcomes)
        # A spreadsheet's numbers would lose digits of such counts, so they are given as text too.
        self._has_long_counts = len(str(analysis.combinations)) > _MOST_DIGITS

    def sheet(self) -> Sheet:
        return Sheet(self._name, list(self._rows()), _WIDTHS)

    def links_to_measures(self) -> list[Formula]:
        """Formulas by which another sheet shows each of `SUMMARY_MEASURES`."""
        measures = self._measures()
        links = []
        for name in SUMMARY_MEASURES:
            links.append(measures[name].formula._replace(text=f"='{self._name}'!{_cell_of(name)}"))
        return links

    def _add_pay(self, table: str, line: str, pay: Pay) -> None:
        self._pay_cells[table, line] = f"$B${_FIRST_PAY_ROW + len(self._pay_rows)}"
        self._pay_rows.append([f"{table}: {_title_of_line(self._game, table, line)}", Input(pay)])

    def _rows(self) -> Iterator[Row]:
        yield [Title(self.title)]
        yield [_assumptions(self._game, self._analysis)]

        yield from _start_of_table(["Measure", "Figure", "Basis"])
        measures = self._measures()
        for name in _MEASURES:
            yield [name, measures[name].formula, measures[name].basis]

        yield from _start_of_table(["Paytable line", "Pays, to 1"])
        yield from self._pay_rows

        headers = list(_OUTCOME_HEADERS)
        if self._has_long_counts:
            headers.append("Exact combinations")
        yield from _start_of_table(headers)
        for row, outcome in enumerate(self._analysis.outcomes, start=self._first_outcome_row):
            yield self._outcome_row(outcome, row)
        yield self._totals()

    def _measures(self) -> dict[str, _Measure]:
        analysis = self._analysis
        deviation = sqrt(analysis.variance)
        z = float(Z)
        nets = self._outcomes_in("C")
        wagers = self._outcomes_in("D")
        chances = self._outcomes_in("E")
        edge_cell = _cell_of("House edge")
        edge = Formula(f"=-F{self._total_row}", analysis.house_edge, _PERCENT)
        risk_text = f"={edge_cell}/{_cell_of('Mean total wagered')}"
        risk = Formula(risk_text, analysis.element_of_risk, _PERCENT)
        returned = Formula(f"=1-{edge_cell}", analysis.return_to_player, _PERCENT)
        hits = Formula(f'=SUMIF({nets},">0",{chances})', analysis.hit_frequency, _PERCENT)
        root = Formula(f"=SQRT({_cell_of('Variance')})", deviation, _NUMBER)
        wagered = Formula(f"=SUMPRODUCT({wagers},{chances})", analysis.mean_wager, _NUMBER)
        variance = Formula(f"=G{self._total_row}", analysis.variance, _NUMBER)
        index = Formula(f"={z}*{_cell_of('Standard deviation')}", z * deviation, _NUMBER)
        exactly = f"as certified, exactly {analysis.house_edge}"
        return {
            "House edge": _Measure(edge, f"per opening bet; {exactly}"),
            "Element of risk": _Measure(risk, "per total wagered"),
            "Return": _Measure(returned, "per opening bet"),
            "Hit frequency": _Measure(hits, "net wins per deal"),
            "Standard deviation": _Measure(root, "per opening bet"),
            "Mean total wagered": _Measure(wagered, "in opening bets"),
            "Variance": _Measure(variance, "of one round's net"),
            "Volatility index": _Measure(index, f"with z = {z}"),
        }

    def _outcome_row(self, outcome: Outcome, row: int) -> Row:
        analysis = self._analysis
        chance = analysis.probability(outcome)
        net = net_formula(self._game, outcome, analysis.stake_cents, self._pay_cells)
        edge_cell = f"$B${_MEASURE_ROWS['House edge']}"
        squared_deviation = chance * (outcome.net + analysis.house_edge) ** 2
        return [
            outcome.title,
            outcome.combinations,
            Formula(net, outcome.net, "General"),
            outcome.staked,
            Formula(f"=B{row}/$B${self._total_row}", chance, _PERCENT),
            Formula(f"=C{row}*E{row}", chance * outcome.net, _PERCENT),
            Formula(f"=E{row}*(C{row}+{edge_cell})^2", squared_deviation, _NUMBER),
            self._in_full(outcome.combinations),
        ]

    def _totals(self) -> Row:
        analysis = self._analysis
        return [
            Title("Total"),
            Formula(f"=SUM({self._outcomes_in('B')})", analysis.combinations, _COUNT),
            None,
            None,
            Formula(f"=SUM({self._outcomes_in('E')})", 1, _PERCENT),
            Formula(f"=SUM({self._outcomes_in('F')})", -analysis.house_edge, _PERCENT),
            Formula(f"=SUM({self._outcomes_in('G')})", analysis.variance, _NUMBER),
            self._in_full(analysis.combinations),
        ]

    def _outcomes_in(self, column: str) -> str:
        """The range of every outcome's cell in a column."""
        return f"{column}{self._first_outcome_row}:{column}{self._total_row - 1}"

    def _in_full(self, count: int) -> str | None:
        return str(count) if self._has_long_counts else None


def _cell_of(measure: str) -> str:
    return f"B{_MEASURE_ROWS[measure]}"


def _start_of_table(headers: list[str]) -> list[Row]:
    return [[], list(map(Title, headers))]


def _sheet_name(number: int, label: str) -> str:
    """A name for a bet's sheet. It cannot hold most punctuation, so it is kept plain."""
    plain = re.sub(r"[\W_]", " ", label)
    return f"{number} {plain}"[:_LONGEST_NAME].strip()


def _title_of_line(game: Game, table: str, name: str) -> str:
    """What people are shown for a line of a pay list."""
    if table in game.paytables:
        for line in game.paytables[table].table.lines:
            if line.name == name:
                return line_title(line.matcher)
    return name


def _assumptions(game: Game, analysis: BetAnalysis) -> str:
    sentences = ["Change a shaded pay, and the figures follow."]
    if analysis.strategy:
        sentences += [
            f"This sheet assumes the stated strategy: {analysis.best_play_title}.",
            "A changed pay may change best play, which only a new certification will find.",
        ]
    elif game.decisions and game.bets[analysis.bet].forfeited_by_fold:
        sentences.append(
            "This sheet assumes the stated strategy, under which a fold forfeits this bet."
        )
    if analysis.stake_cents:
        sentences.append(f"Caps and rounding are applied at {dollars(analysis.stake_cents)}.")
    return " ".join(sentences)
