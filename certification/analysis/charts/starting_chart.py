"""Best play at the first decision, as a chart of starting hands."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from certification.analysis.charts.starting_cells import (
    Cell,
    Cells,
    cell_text,
    cells_of,
    is_mixed,
    legend,
)
from certification.analysis.charts.starting_rows import HandKind, kinds_by_ranks, kinds_by_strength
from certification.counting.card_rows import (
    JOKER_NUMBER,
    RANK_COUNT,
    Array,
    CardRows,
    distinct_neighbours,
    rank_of,
    suit_of,
)
from certification.counting.first_decision import FirstDecision
from certification.counting.positions import to_place
from rules.equipment.cards import RANKS, rank_symbol
from rules.model.steps import PLAYER

_GRID_NOTE = "Suited hands lie above the diagonal, and unsuited below it."
_MATCHING_NOTE = "A matching hand holds a card of the rank that is shown."
_ACE_DOWN = [rank_symbol(rank) for rank in reversed(RANKS)]
_CARDS_IN_A_GRID = 2


class Chart(NamedTuple):
    """A chart as it is printed."""

    headers: Sequence[str]
    # Each starts with the name of some hands.
    rows: Sequence[Sequence[str]]
    # Sentences that say how to read it.
    key: str


class _Row(NamedTuple):
    """One kind of hand, or half of one, with a cell for each column."""

    kind: HandKind
    cells: Cells
    # For half a row: whether its hands hold a card of the shown rank.
    matches: bool | None = None

    @property
    def name(self) -> str:
        if self.matches is None:
            return self.kind.name
        if self.matches:
            return f"{self.kind.name}, matching"
        return f"{self.kind.name}, no match"


class _Line(NamedTuple):
    """A line of the chart, which may stand for several rows."""

    name: str
    cells: Cells


def starting_chart(first: FirstDecision) -> Chart | None:
    """None where the player holds no cards of their own, or always chooses alike.

    A joker has no row or column among the ranks, so it is charted only as part of a whole hand.
    """
    own = first.positions.of(to_place(PLAYER))
    own_cards = own.shape[1]
    choices_made = sum((first.picks == pick).any() for pick in range(len(first.choices)))
    if own_cards == 0 or choices_made <= 1:
        return None
    if JOKER_NUMBER in first.positions.rows.cards:
        sees_own_cards_only = first.positions.rows.cards.shape[1] == own_cards
        is_whole_hand = first.hand is not None and first.hand.size == own_cards
        return _list_of_hands(first, own) if sees_own_cards_only and is_whole_hand else None
    if own_cards == _CARDS_IN_A_GRID:
        return _grid(first, own)
    return _list_of_hands(first, own)


def _grid(first: FirstDecision, own: Array) -> Chart:
    """A square with a cell for each two cards. `own` has them by [position, card]."""
    places = _places_from_ace(own)
    higher = np.minimum(places[:, 0], places[:, 1])
    lower = np.maximum(places[:, 0], places[:, 1])
    is_suited = suit_of(own[:, 0]) == suit_of(own[:, 1])
    rows = np.where(is_suited, higher, lower)
    columns = np.where(is_suited, lower, higher)
    grid = cells_of(first, rows, columns, (RANK_COUNT, RANK_COUNT))
    lines = list(map(_Line, _ACE_DOWN, grid.cells))
    key = f"{_GRID_NOTE} {legend(first.choices, grid)}"
    return Chart(["", *_ACE_DOWN], _printed(first, lines), key)


def _list_of_hands(first: FirstDecision, own: Array) -> Chart:
    """A row for each kind of hand, with a column for each rank of the one other card seen."""
    others = [deal for deal in first.positions.deals if deal.to != PLAYER]
    has_shown_card = len(others) == 1 and others[0].cards == 1
    if has_shown_card:
        headers = [f"The {others[0].to} shows", *_ACE_DOWN]
        columns = _places_from_ace(first.positions.of(to_place(others[0].to))[:, 0])
    else:
        headers = ["Hand", "Best play"]
        columns = np.zeros(len(own), np.int8)

    held, hand_of_position = distinct_neighbours(own)
    if first.hand and first.hand.size == own.shape[1]:
        kinds, kind_of_hand = kinds_by_strength(first.hand, held)
        gather = _in_spans
    else:
        kinds, kind_of_hand = kinds_by_ranks(held)
        gather = _by_choice
    kind_of_position = kind_of_hand[hand_of_position]

    grid = cells_of(first, kind_of_position, columns, (len(kinds), len(headers) - 1))
    rows = list(map(_Row, kinds, grid.cells))
    key = legend(first.choices, grid)
    if has_shown_card and any(map(is_mixed, grid.cells)):
        rows = _halved_where_mixed(first, rows, kind_of_position, columns, own)
        key += f" {_MATCHING_NOTE}"
    possible_rows = [row for row in rows if any(row.cells)]
    return Chart(headers, _printed(first, gather(possible_rows)), key)


def _halved_where_mixed(
    first: FirstDecision, rows: list[_Row], row_of_position: Array, columns: Array, own: Array
) -> list[_Row]:
    """Splits each row that its hand does not settle, by whether the hand holds the shown rank.

    `row_of_position` and `columns` have an entry for each position, and `own` a row of cards.
    """
    row_is_mixed = np.array([is_mixed(row.cells) for row in rows])
    mixed = np.flatnonzero(row_is_mixed[row_of_position])
    matches = (_places_from_ace(own[mixed]) == columns[mixed, None]).any(axis=1)
    listed = first.positions.rows
    positions = replace(first.positions, rows=CardRows(listed.cards[mixed], listed.ways[mixed]))
    only_mixed = first._replace(positions=positions, picks=first.picks[mixed])
    # Row n becomes rows 2n, for the hands that match, and 2n + 1.
    half_of_position = 2 * row_of_position[mixed] + np.where(matches, 0, 1)
    halves = cells_of(only_mixed, half_of_position, columns[mixed], (2 * len(rows), RANK_COUNT))

    halved = []
    for number, row in enumerate(rows):
        if row_is_mixed[number]:
            halved.append(_Row(row.kind, halves.cells[2 * number], matches=True))
            halved.append(_Row(row.kind, halves.cells[2 * number + 1], matches=False))
        else:
            halved.append(row)
    return halved


def _in_spans(rows: Sequence[_Row]) -> list[_Line]:
    """Makes one line of neighbouring rows that are played alike. Half a row stands alone."""
    spans: list[list[_Row]] = []
    cells_of_spans: list[Cells] = []
    for row in rows:
        may_join = spans and row.matches is None and spans[-1][-1].matches is None
        if may_join and (merged := _merged(cells_of_spans[-1], row.cells)):
            spans[-1].append(row)
            cells_of_spans[-1] = merged
        else:
            spans.append([row])
            cells_of_spans.append(row.cells)

    lines = []
    for span, cells in zip(spans, cells_of_spans, strict=True):
        lines.append(_Line(_span_name(span, is_best=span is spans[0]), cells))
    return lines


def _merged(upper: Cells, lower: Cells) -> Cells | None:
    """Two rows as one, or None if they differ. A blank, which cannot come, fits anything."""
    merged: list[Cell | None] = []
    for above, below in zip(upper, lower, strict=True):
        if above and below and above != below:
            return None
        merged.append(below if above is None else above)
    return tuple(merged)


def _span_name(span: list[_Row], *, is_best: bool) -> str:
    if len(span) == 1:
        return span[0].name
    if is_best:
        return f"{span[-1].name} or better"
    return f"{span[0].name} to {span[-1].name}"


def _by_choice(rows: Sequence[_Row]) -> list[_Line]:
    """Lists together the hands that are played alike, and leaves the longest list unnamed."""
    # Only sets have an order in which to make spans. Their half rows stay among them, so that no
    # span reaches across one.
    sets = [row for row in rows if row.kind.is_set]
    others = [_Line(row.name, row.cells) for row in rows if not row.kind.is_set]
    names_by_play: dict[Cells, list[str]] = defaultdict(list)
    for line in _in_spans(sets) + others:
        names_by_play[line.cells].append(line.name)
    *rarer, commonest = sorted(names_by_play, key=lambda cells: len(names_by_play[cells]))
    if not rarer:
        return [_Line("any hand", commonest)]
    named = [_Line(", ".join(names_by_play[cells]), cells) for cells in rarer]
    return [*named, _Line("any other hand", commonest)]


def _printed(first: FirstDecision, lines: Sequence[_Line]) -> list[list[str]]:
    printed = []
    for name, cells in lines:
        texts = [cell_text(first.choices, cell) for cell in cells]
        printed.append([name, *texts])
    return printed


def _places_from_ace(cards: Array) -> Array:
    """For each card, its rank's place in a chart: 0 for an ace, and 12 for a two."""
    places: Array = RANK_COUNT - 1 - rank_of(cards)
    return places
