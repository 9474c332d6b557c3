"""Each measure on a bet's sheet, as a formula over its outcomes."""

from math import sqrt
from typing import NamedTuple

from certification.analysis.analyser import BetAnalysis
from certification.analysis.risk import Z
from certification.reports.chances import results_of
from certification.reports.presentation import NOT_COUNTED
from certification.reports.workbook.layout import (
    NUMBER,
    PERCENT,
    Layout,
    cell_of,
)
from documents.sheets import Formula


class Measure(NamedTuple):
    """One statistic of a bet."""

    # Text where it is not known.
    figure: Formula | str
    # What it is divided by.
    basis: str


def measures_of(analysis: BetAnalysis, layout: Layout) -> dict[str, Measure]:
    wagers = layout.outcomes_in("D")
    chances = layout.outcomes_in("E")
    edge_cell = cell_of("House edge")
    edge_text = f"=-F{layout.total_row}"
    if analysis.envy:
        edge_text += f"-{analysis.envy}"
    edge = Formula(edge_text, analysis.house_edge, PERCENT)
    risk_text = f"={edge_cell}/{cell_of('Mean total wagered')}"
    risk = Formula(risk_text, analysis.element_of_risk, PERCENT)
    returned = Formula(f"=1-{edge_cell}", analysis.return_to_player, PERCENT)
    wagered = Formula(f"=SUMPRODUCT({wagers},{chances})", analysis.mean_wager, NUMBER)
    exactly = f"as certified, exactly {analysis.house_edge}"
    return {
        "House edge": Measure(edge, f"per opening bet; {exactly}"),
        "Element of risk": Measure(risk, "per total wagered"),
        "Return": Measure(returned, "per opening bet"),
        **_chances(analysis, layout),
        "Mean total wagered": Measure(wagered, "in opening bets"),
        **_measures_of_spread(analysis, layout),
    }


def _chances(analysis: BetAnalysis, layout: Layout) -> dict[str, Measure]:
    """Those of a win, a push and a loss. The first is the hit frequency."""
    results = results_of(analysis)
    kinds = {
        "Hit frequency": (">0", results.win, "net wins per deal"),
        "Chance of a push": ("=0", results.push, "deals with no net result"),
        "Chance of a loss": ("<0", results.loss, "net losses per deal"),
    }
    if analysis.split_hands:
        return dict.fromkeys(kinds, Measure(NOT_COUNTED, "out of reach where hands are split"))
    measures = {}
    for name, (test, combinations, basis) in kinds.items():
        text = f'=SUMIF({layout.outcomes_in("C")},"{test}",{layout.outcomes_in("E")})'
        measures[name] = Measure(Formula(text, results.chance(combinations), PERCENT), basis)
    return measures


def _measures_of_spread(analysis: BetAnalysis, layout: Layout) -> dict[str, Measure]:
    exact = analysis.variance
    if exact is None:
        missing = Measure(NOT_COUNTED, "slow to count: ask with --variance")
        return dict.fromkeys(["Variance", "Standard deviation", "Volatility index"], missing)
    deviation = sqrt(exact)
    z = float(Z)
    variance = Formula(f"=G{layout.total_row}", exact, NUMBER)
    caveat = ""
    if analysis.split_hands:
        # It turns on how a round's hands win and lose together, which no line shows.
        variance = Formula(f"={float(exact)!r}", exact, NUMBER)
        caveat = "; as certified, and does not follow a changed pay"
    root = Formula(f"=SQRT({cell_of('Variance')})", deviation, NUMBER)
    index = Formula(f"={z}*{cell_of('Standard deviation')}", z * deviation, NUMBER)
    return {
        "Variance": Measure(variance, f"of one round's net{caveat}"),
        "Standard deviation": Measure(root, f"per opening bet{caveat}"),
        "Volatility index": Measure(index, f"with z = {z}{caveat}"),
    }
