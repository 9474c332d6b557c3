"""Best play in a turn, in the terminal: the chart of totals, and what goes with it."""

from collections.abc import Iterator

from certification.analysis.analyser import Analyser
from certification.analysis.charts.totals_chart import Grid, totals_chart
from certification.analysis.charts.totals_notes import chart_notes
from certification.analysis.strategy import bet_to_decide
from certification.reports import turn_figures
from pitbook.cli.views.output import WIDTH, heading, paragraph, say, table
from rules.basics.numbers import percent

_INDENT = "  "
# A column is at least this wide, with the gap after it.
_NARROWEST_COLUMN = 4


def print_turn_play(analyser: Analyser) -> None:
    strategy = analyser.turn_strategy()
    game = strategy.game
    chart = totals_chart(strategy)
    say(game.name)
    for grid in chart.grids:
        heading(grid.title)
        say("\n".join(_lines(grid)))
        if grid.note:
            say()
            paragraph(grid.note, indent=_INDENT)
    if chart.key:
        say()
        say(table(chart.key.items(), align="ll", wrap=1))
    if notes := chart_notes(strategy.game, strategy.by_totals.departures):
        heading(turn_figures.NOTES_TITLE)
        for note in notes:
            paragraph(note, indent=_INDENT, hanging=_INDENT)
    frequencies = turn_figures.move_frequency_table(strategy)
    if frequencies.rows:
        heading(turn_figures.FREQUENCIES_TITLE)
        say(table(frequencies.rows, frequencies.headers, align=frequencies.align))
    best = analyser.analyse(bet_to_decide(game).name).house_edge
    say()
    paragraph(
        f"The house edge is {percent(analyser.under_chart().house_edge)} by the chart, and "
        f"{percent(best)} under best play. Best play is {strategy.title}. "
        f"{turn_figures.assumptions(game)}"
    )


def _lines(grid: Grid) -> Iterator[str]:
    """Each section under its own headers. Columns that do not fit go on below."""
    blocks = []
    for section in grid.sections:
        rows = [[row.label, *row.codes] for row in section.rows]
        blocks.append([[section.title, *grid.columns], *rows])
    every_row = [row for block in blocks for row in block]
    label_width = max(len(row[0]) for row in every_row) + len(_INDENT)
    longest_cell = max(len(cell) for row in every_row for cell in row[1:])
    width = max(_NARROWEST_COLUMN, longest_cell + 1)
    fitting = max(1, (WIDTH - len(_INDENT) - label_width) // width)
    for first in range(1, len(grid.columns) + 1, fitting):
        for block in blocks:
            if first > 1 or block is not blocks[0]:
                yield ""
            for row in block:
                cells = "".join(cell.ljust(width) for cell in row[first : first + fitting])
                yield f"{_INDENT}{row[0].ljust(label_width)}{cells}".rstrip()
