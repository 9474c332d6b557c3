"""The chart of totals as people read it: hard, soft and pairs, with a code in each square."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from certification.analysis.charts.move_codes import MoveCodes
from certification.analysis.turns.keys import heading_key
from certification.analysis.turns.strategy import TurnStrategy
from certification.counting.by_totals import Cell, Heading, HeadingKind
from rules.model.choices import Play
from rules.model.game import Game
from rules.model.moves import moves_in

# It stands in a square that no deal can reach.
_NEVER = "-"
_TOTALS = (HeadingKind.HARD, HeadingKind.SOFT)
_KIND_TITLES = {HeadingKind.HARD: "Hard", HeadingKind.SOFT: "Soft", HeadingKind.PAIR: "Pair"}


class ChartRow(NamedTuple):
    """One hand, or neighbouring totals that are played alike."""

    label: str
    codes: list[str]


class Section(NamedTuple):
    """The rows for one kind of hand."""

    title: str
    rows: list[ChartRow]


class Grid(NamedTuple):
    """A chart for the hands that have made some moves, against one kind of shown cards."""

    after: Play
    title: str
    columns: list[str]
    sections: list[Section]
    # A sentence to go below it, or nothing.
    note: str


class TotalsChart(NamedTuple):
    """All the charts of a game, with one key."""

    grids: list[Grid]
    # The meaning of each code.
    key: dict[str, str]

    @property
    def key_text(self) -> str:
        return " ".join(f"{code}: {meaning}." for code, meaning in self.key.items())


def totals_chart(strategy: TurnStrategy) -> TotalsChart:
    assert strategy.game.turn
    codes = MoveCodes(strategy.game.turn)
    cells = strategy.by_totals.cells
    by_grid: dict[tuple[Play, HeadingKind], dict[Cell, str]] = defaultdict(dict)
    for cell in sorted(cells, key=place_in_the_charts):
        by_grid[cell.after, cell.dealer.kind][cell] = codes.code(cells[cell])
    grids = [
        _grid(strategy.game, after, kind, squares) for (after, kind), squares in by_grid.items()
    ]
    key = codes.key(cells.values())
    if any(_has_a_gap(grid) for grid in grids):
        key[_NEVER] = "cannot come up"
    return TotalsChart(grids, key)


def place_in_the_charts(cell: Cell) -> tuple[object, ...]:
    made = [move.name for move in cell.after]
    return len(made), made, cell.dealer.kind.value, cell.hand.place, cell.dealer.place


def hands_after(made: Play) -> str:
    """The hands that a further chart is for, as in "after choosing double"."""
    moves = moves_in(made)
    words = []
    if moves[0].splits:
        words.append(f"on the free hand of a {moves.pop(0).word}")
    if moves:
        words.append(f"after choosing {', '.join(move.name for move in moves)}")
    return ", ".join(words)


def _grid(game: Game, after: Play, shown: HeadingKind, squares: dict[Cell, str]) -> Grid:
    columns = _in_order(cell.dealer for cell in squares)
    by_kind: dict[HeadingKind, dict[Heading, list[str]]] = defaultdict(dict)
    for hand in _in_order(cell.hand for cell in squares):
        codes = [squares.get(Cell(after, hand, dealer), _NEVER) for dealer in columns]
        by_kind[hand.kind][hand] = codes
    sections = [Section(_KIND_TITLES[kind], _rows(game, rows)) for kind, rows in by_kind.items()]
    labels = [_column_label(game, column) for column in columns]
    note = ""
    if HeadingKind.PAIR in by_kind and any(move.splits for move in moves_in(after)):
        note = "A pair here is one that can be split no more."
    return Grid(after, _title(after, shown), labels, sections, note)


def _title(after: Play, shown: HeadingKind) -> str:
    title = "The chart of totals"
    if after:
        title += f", {hands_after(after)}"
    if shown in _TOTALS:
        title += f", against a {_KIND_TITLES[shown].lower()} total"
    return title


def _column_label(game: Game, shown: Heading) -> str:
    if shown.kind in _TOTALS:
        return str(shown.number)
    if shown.kind is HeadingKind.NO_CARDS:
        return "Move"
    return heading_key(game, shown)


def _rows(game: Game, codes_by_hand: dict[Heading, list[str]]) -> list[ChartRow]:
    """Each pair has a row to itself. Totals that follow one another and agree share one."""
    runs: list[list[Heading]] = []
    for hand, codes in codes_by_hand.items():
        one_less = hand._replace(number=hand.number - 1)
        if hand.kind in _TOTALS and codes_by_hand.get(one_less) == codes:
            runs[-1].append(hand)
        else:
            runs.append([hand])
    rows = []
    for run in runs:
        label = _row_label(game, run, is_last=run is runs[-1])
        rows.append(ChartRow(label, codes_by_hand[run[0]]))
    return rows


def _row_label(game: Game, run: Sequence[Heading], *, is_last: bool) -> str:
    first, last = run[0], run[-1]
    if first.kind not in _TOTALS:
        return heading_key(game, first)
    if first == last:
        return str(first.number)
    if is_last:
        return f"{first.number}+"
    return f"{first.number}-{last.number}"


def _in_order(headings: Iterable[Heading]) -> list[Heading]:
    return sorted(set(headings), key=lambda heading: heading.place)


def _has_a_gap(grid: Grid) -> bool:
    return any(_NEVER in row.codes for section in grid.sections for row in section.rows)
