"""The part of a report that only the bet of a turn has: its chart, and the dealer's totals."""

from collections.abc import Iterator

from certification.analysis.charts.totals_chart import Grid, totals_chart
from certification.analysis.charts.totals_notes import chart_notes
from certification.analysis.turn_strategy import TurnStrategy
from certification.reports import turn_figures
from documents.blocks import Block, Bullets, Heading, Paragraph, Table, Together


def turn_blocks(strategy: TurnStrategy) -> Iterator[Block]:
    return map(Together, turn_sections(strategy))


def turn_sections(strategy: TurnStrategy) -> Iterator[list[Heading | Paragraph | Table | Bullets]]:
    """Each is a heading with what stands under it."""
    frequencies = turn_figures.move_frequency_table(strategy)
    if frequencies.rows:
        yield [Heading(turn_figures.FREQUENCIES_TITLE, minor=True), frequencies]
    chart = totals_chart(strategy)
    for grid in chart.grids:
        key = Paragraph(f"{chart.key_text} {grid.note}".strip(), small=True)
        yield [Heading(grid.title, minor=True), _table(grid), key]
    if notes := chart_notes(strategy.game, strategy.by_totals.departures):
        yield [Heading(turn_figures.NOTES_TITLE, minor=True), Bullets(notes)]
    yield (
        [
            Heading(turn_figures.dealer_totals_title(strategy.game), minor=True),
            turn_figures.dealer_totals_table(strategy),
            Paragraph(turn_figures.dealer_totals_note(strategy.game), small=True),
        ]
    )


def _table(grid: Grid) -> Table:
    """One table for all the sections, so that their columns line up."""
    rows = []
    for section in grid.sections:
        for row in section.rows:
            rows.append([f"{section.title} {row.label}", *row.codes])
    return Table(["Hand", *grid.columns], rows, "l" * (len(grid.columns) + 1))
