"""One bet's sheet of the workbook: its counts and pays, and every figure as a formula over them.

From the top it has the measures, then the pays, and then the outcomes. A measure's figure and a pay
stand in column B. The outcomes' columns, from A, are those of `_OUTCOME_HEADERS`.
"""

import re
from collections.abc import Iterator
from decimal import Decimal
from fractions import Fraction
from math import sqrt
from typing import TYPE_CHECKING, NamedTuple

from certification.analysis.analyser import BetAnalysis
from certification.analysis.figures import Outcome, paid_first
from certification.analysis.long_counts import is_long
from certification.analysis.risk import Z
from certification.reports.presentation import NOT_COUNTED
from certification.reports.workbook.formulas import PayCells, net_formula
from documents.sheets import Formula, Input, Row, Sheet, Title
from rules.model.game import Game
from rules.model.pays import Pay
from rules.model.paytables import pay_lists
from rules.wording.hand_titles import line_title
from rules.wording.paytable_titles import paytable_title

if TYPE_CHECKING:
    from certification.reports.workbook.bases import Bases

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
_HEADERS_FOR_HANDS = {
    "Combinations": "Hands",
    "Probability": "Hands per round",
    "Squared deviation": "",
}
_WIDTHS = [58, 18, 12, 12, 16, 14, 18, 30]

_ROOM_BESIDE_A_COUNT = 6

# Rows are numbered from 1, as in formulas. Each table follows a blank row and its own headers.
_ROWS_BEFORE_A_TABLE = 2
_FIRST_MEASURE_ROW = 5
_FIRST_PAY_ROW = _FIRST_MEASURE_ROW + len(_MEASURES) + _ROWS_BEFORE_A_TABLE
_MEASURE_ROWS = {name: row for row, name in enumerate(_MEASURES, start=_FIRST_MEASURE_ROW)}

_PERCENT = "0.0000%"
_NUMBER = "0.0000"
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


class _Measure(NamedTuple):
    """One statistic of a bet."""

    # Text where it is not known.
    figure: Formula | str
    # What it is divided by.
    basis: str


class BetSheet:
    """The sheet of one opening bet, together with the bets that follow from it."""

    def __init__(self, game: Game, analysis: BetAnalysis, number: int, title: str) -> None:
        self.title = title
        self._game = game
        self._analysis = analysis
        self._name = _sheet_name(number, game.figured_bets[analysis.bet].label)
        self._pay_rows: list[Row] = []
        self._pay_cells: PayCells = {}
        for table, pays in pay_lists(game, game.counted_with(analysis.bet)).items():
            for line, pay in pays.items():
                self._add_pay(table, line, pay)
        self._first_outcome_row = _FIRST_PAY_ROW + len(self._pay_rows) + _ROWS_BEFORE_A_TABLE
        self._total_row = self._first_outcome_row + len(analysis.outcomes)
        self._deals_row = self._total_row
        self._chance_format = _PERCENT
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
        measures = self._measures()
        links = []
        for name in SUMMARY_MEASURES:
            figure = measures[name].figure
            if isinstance(figure, Formula):
                figure = figure._replace(text=f"='{self._name}'!{_cell_of(name)}")
            links.append(figure)
        if self._game.has_runs:
            return [*self._bases().links(self._name), *links[1:]]
        return links

    def _add_pay(self, table: str, line: str, pay: Pay) -> None:
        self._pay_cells[table, line] = f"$B${_FIRST_PAY_ROW + len(self._pay_rows)}"
        title = f"{paytable_title(self._game, table)}: {_title_of_line(self._game, table, line)}"
        self._pay_rows.append([title, Input(pay)])

    def _rows(self) -> Iterator[Row]:
        yield [Title(self.title)]
        yield [_assumptions(self._game, self._analysis)]

        yield from _start_of_table(["Measure", "Figure", "Basis"])
        measures = self._measures()
        for name in _MEASURES:
            yield [name, measures[name].figure, measures[name].basis]

        yield from _start_of_table(["Paytable line", "Pays, to 1"])
        yield from self._pay_rows

        headers = list(_OUTCOME_HEADERS)
        if self._analysis.split_hands:
            headers = [_HEADERS_FOR_HANDS.get(header, header) for header in headers]
        if self._has_long_counts:
            headers.append("Exact combinations")
        yield from _start_of_table(headers)
        for row, outcome in enumerate(self._analysis.outcomes, start=self._first_outcome_row):
            yield self._outcome_row(outcome, row)
        yield from self._totals()
        if self._game.has_runs:
            yield from self._bases().rows()

    def _bases(self) -> "Bases":
        from certification.reports.workbook.bases import Bases

        first_row = self._total_row + 1 + _ROWS_BEFORE_A_TABLE
        edge_cell = _cell_of("House edge")
        return Bases(self._game, self._analysis, edge_cell, self._first_outcome_row, first_row)

    def _measures(self) -> dict[str, _Measure]:
        analysis = self._analysis
        wagers = self._outcomes_in("D")
        chances = self._outcomes_in("E")
        edge_cell = _cell_of("House edge")
        edge_text = f"=-F{self._total_row}"
        if analysis.envy:
            edge_text += f"-{analysis.envy}"
        edge = Formula(edge_text, analysis.house_edge, _PERCENT)
        risk_text = f"={edge_cell}/{_cell_of('Mean total wagered')}"
        risk = Formula(risk_text, analysis.element_of_risk, _PERCENT)
        returned = Formula(f"=1-{edge_cell}", analysis.return_to_player, _PERCENT)
        wagered = Formula(f"=SUMPRODUCT({wagers},{chances})", analysis.mean_wager, _NUMBER)
        exactly = f"as certified, exactly {analysis.house_edge}"
        return {
            "House edge": _Measure(edge, f"per opening bet; {exactly}"),
            "Element of risk": _Measure(risk, "per total wagered"),
            "Return": _Measure(returned, "per opening bet"),
            "Hit frequency": self._hit_frequency(),
            "Mean total wagered": _Measure(wagered, "in opening bets"),
            **self._measures_of_spread(),
        }

    def _hit_frequency(self) -> _Measure:
        hit_frequency = self._analysis.hit_frequency
        if hit_frequency is None:
            return _Measure(NOT_COUNTED, "out of reach where hands are split")
        text = f'=SUMIF({self._outcomes_in("C")},">0",{self._outcomes_in("E")})'
        return _Measure(Formula(text, hit_frequency, _PERCENT), "net wins per deal")

    def _measures_of_spread(self) -> dict[str, _Measure]:
        exact = self._analysis.variance
        if exact is None:
            missing = _Measure(NOT_COUNTED, "slow to count: ask with --variance")
            return dict.fromkeys(["Variance", "Standard deviation", "Volatility index"], missing)
        deviation = sqrt(exact)
        z = float(Z)
        variance = Formula(f"=G{self._total_row}", exact, _NUMBER)
        caveat = ""
        if self._analysis.split_hands:
            # It turns on how a round's hands win and lose together, which no line shows.
            variance = Formula(f"={float(exact)!r}", exact, _NUMBER)
            caveat = "; as certified, and does not follow a changed pay"
        root = Formula(f"=SQRT({_cell_of('Variance')})", deviation, _NUMBER)
        index = Formula(f"={z}*{_cell_of('Standard deviation')}", z * deviation, _NUMBER)
        return {
            "Variance": _Measure(variance, f"of one round's net{caveat}"),
            "Standard deviation": _Measure(root, f"per opening bet{caveat}"),
            "Volatility index": _Measure(index, f"with z = {z}{caveat}"),
        }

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
            Formula(f"=C{row}*E{row}", chance * outcome.net, _PERCENT),
            self._squared_deviation(outcome, row),
            self._in_full(outcome.combinations),
        ]

    def _squared_deviation(self, outcome: Outcome, row: int) -> Formula | None:
        analysis = self._analysis
        if analysis.split_hands:
            return None
        edge_cell = f"$B${_MEASURE_ROWS['House edge']}"
        value = analysis.probability(outcome) * (outcome.net - analysis.mean_net) ** 2
        if analysis.envy:
            return Formula(f"=E{row}*(C{row}-$F${self._total_row})^2", value, _NUMBER)
        return Formula(f"=E{row}*(C{row}+{edge_cell})^2", value, _NUMBER)

    def _totals(self) -> Iterator[Row]:
        """Where hands are split they add up to more than the deals, which then have their row."""
        analysis = self._analysis
        total = sum(outcome.combinations for outcome in analysis.outcomes)
        per_deal = Fraction(total, analysis.combinations)
        variance = None
        if not analysis.split_hands and analysis.variance is not None:
            variance = Formula(f"=SUM({self._outcomes_in('G')})", analysis.variance, _NUMBER)
        count_format = _LONG_COUNT if is_long(self._game, total) else _COUNT
        yield [
            Title("Total"),
            Formula(f"=SUM({self._outcomes_in('B')})", total, count_format),
            None,
            None,
            Formula(f"=SUM({self._outcomes_in('E')})", per_deal, self._chance_format),
            Formula(f"=SUM({self._outcomes_in('F')})", analysis.mean_net, _PERCENT),
            variance,
            self._in_full(total),
        ]
        if analysis.split_hands:
            deals = analysis.combinations
            yield [Title("Rounds"), self._count(deals), *[None] * 5, self._in_full(deals)]

    def _count(self, count: int) -> int | Decimal:
        """A spreadsheet shows a Decimal with an exponent, where its digits would not fit."""
        return Decimal(count) if is_long(self._game, count) else count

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
        play = 'that of the "Best play" sheet' if game.turn else analysis.best_play_title
        sentences += [
            f"This sheet assumes the stated strategy: {play}.",
            "A changed pay may change best play, which only a new certification will find.",
        ]
    elif game.decisions and game.figured_bets[analysis.bet].forfeited_by_fold:
        sentences.append(
            "This sheet assumes the stated strategy, under which a fold forfeits this bet."
        )
    bet = game.figured_bets[analysis.bet]
    if paid_first(bet):
        sentences = [
            "The commission is paid when the bet is made, so each net is a share of the stake and "
            "the commission together. The nets are as certified, and do not follow a changed pay."
        ]
    if game.offer_of(bet) or game.has_runs:
        sentences.append("The figures are per bet made.")
    if analysis.prizes:
        stake = game.currency.amount(bet.stake or analysis.prizes.stake)
        sentences.append(f"Money is given as its net on a bet of {stake}.")
    if analysis.envy:
        sentences.append("Envy is in the house edge as certified, and in no outcome.")
    if analysis.stake_cents:
        sentences.append(
            f"Caps and rounding are applied at {game.currency.amount(analysis.stake_cents)}."
        )
    return " ".join(sentences)
