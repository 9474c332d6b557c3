"""The part of a report that only the bet of a turn has: its chart, and the dealer's totals."""

from collections.abc import Iterator

from certification.analysis.charts.totals_chart import Grid, totals_chart
from certification.analysis.charts.totals_notes import chart_notes
from certification.analysis.turns.strategy import TurnStrategy
from certification.reports import turn_figures
from documents.blocks import Block, Bullets, Heading, Paragraph, Table, Together


def turn_blocks(strategy: TurnStrategy) -> Iterator[Block]:
    frequencies = turn_figures.move_frequency_table(strategy)
    if frequencies.rows:
        yield Heading(turn_figures.FREQUENCIES_TITLE, minor=True)
        yield frequencies
    chart = totals_chart(strategy)
    for grid in chart.grids:
        key = Paragraph(f"{chart.key_text} {grid.note}".strip(), small=True)
        yield Together([Heading(grid.title, minor=True), _table(grid), key])
    if notes := chart_notes(strategy.game, strategy.by_totals.departures):
        yield Heading(turn_figures.NOTES_TITLE, minor=True)
        yield Bullets(notes)
    yield Heading(turn_figures.dealer_totals_title(strategy.game), minor=True)
    yield turn_figures.dealer_totals_table(strategy)
    yield Paragraph(turn_figures.dealer_totals_note(strategy.game), small=True)


def _table(grid: Grid) -> Table:
    """One table for all the sections, so that their columns line up."""
    rows = []
    for section in grid.sections:
        for row in section.rows:
            rows.append([f"{section.title} {row.label}", *row.codes])
    return Table(["Hand", *grid.columns], rows, "l" * (len(grid.columns) + 1))
