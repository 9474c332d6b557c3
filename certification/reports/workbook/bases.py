"""The rows that a bet's sheet gains where bets last: its edge on each of the three bases."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from certification.analysis.figures import Figures
from certification.reports.edges.tables import basis
from certification.reports.workbook.layout import NUMBER, PERCENT
from documents.sheets import Formula, Row, Title
from rules.model.claims import Per
from rules.model.game import Game


class Bases(NamedTuple):
    """A table with a row for each basis. Each edge stands in column B."""

    game: Game
    figures: Figures
    edge_cell: str
    first_outcome_row: int
    first_row: int

    def rows(self) -> Iterator[Row]:
        yield []
        yield list(map(Title, ["House edge", "Figure", "Divided by"]))
        for row, per in enumerate(Per, start=self.first_row):
            yield [basis(self.game, per).capitalize(), self._edge(per, row), self._divisor(per)]

    def links(self, sheet: str) -> list[Formula | str]:
        """Formulas by which another sheet shows each edge."""
        links = []
        for row, per in enumerate(Per, start=self.first_row):
            edge = self._edge(per, row)
            if isinstance(edge, Formula):
                edge = edge._replace(text=f"='{sheet}'!B{row}")
            links.append(edge)
        return links

    def _edge(self, per: Per, row: int) -> Formula | str:
        edge = self.figures.edge_per(per)
        if edge is None:
            return "none"
        return Formula(f"={self.edge_cell}/C{row}", edge, PERCENT)

    def _divisor(self, per: Per) -> Formula:
        if per is not Per.RESOLVED:
            count = self.figures.mean_rolls if per is Per.ROLL else Fraction(1)
            return Formula(f"={float(count)!r}", count, NUMBER)
        chances = ["0"]
        for row, outcome in enumerate(self.figures.outcomes, start=self.first_outcome_row):
            if Figures((outcome,)).chance_resolved:
                chances.append(f"E{row}")
        return Formula("=" + "+".join(chances), self.figures.chance_resolved, NUMBER)


def summary_headers(game: Game) -> list[str]:
    return [f"Edge {basis(game, per)}" for per in Per]
