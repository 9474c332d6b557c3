"""Tidies a log that has a column for each card, and so must mark the cards that were not drawn."""

import re
from collections.abc import Iterable, Iterator, Sequence
from enum import Enum, auto
from itertools import chain, islice

from certification.audit.cells.faults import BLANK
from certification.audit.headers.columns import Columns
from rules.basics.sheets.rows import Row
from rules.basics.words import quoted
from rules.model.game import Game

# This many rows at the top of a sheet show what it means by 0.
_ROWS_LOOKED_AT = 2000
# What programs write for a card that was not drawn.
_NO_CARD = frozenset(["nan", "null", "--", "-1", "-1.0"])
# A column of numbers with gaps in it is often saved as decimals.
_WHOLE_DECIMAL = re.compile(r"\d\d?\.0")
# A card that a log of points would not have: one with a suit, or a ten-value card by its rank.
_NOT_POINTS = re.compile(r"10|[tjqk]|.*[cdhs♣♦♥♠].*", re.IGNORECASE)


class _Zero(Enum):
    """What 0 stands for in the column of a card that is not always drawn."""

    TEN_VALUE_CARD = auto()
    NO_CARD = auto()
    EITHER = auto()


def with_plain_cards(game: Game, columns: Columns, rows: Iterator[Row]) -> Iterator[Row]:
    """The rows, with a blank for each card that was not drawn, or a fault if that is in doubt."""
    dealt: list[int] = []
    drawn: list[int] = []
    for place, its_columns in columns.cards.items():
        stops = [deal.stop for deal in game.deals if deal.to == place]
        always = max(stops, default=len(its_columns))
        if len(its_columns) > always:
            dealt += its_columns[:always]
            drawn += its_columns[always:]
    if not drawn:
        return rows
    return _CardColumns(columns, dealt, drawn).tidied(rows)


class _CardColumns:
    """The columns of the cards that are always dealt, and of those that may be drawn after them."""

    def __init__(self, columns: Columns, dealt: Sequence[int], drawn: Sequence[int]) -> None:
        self._columns = columns
        self._dealt = dealt
        self._drawn = drawn

    def tidied(self, rows: Iterable[Row]) -> Iterator[Row]:
        plain = map(self._in_plain_spelling, rows)
        top = list(islice(plain, _ROWS_LOOKED_AT))
        zero = self._meaning_of_zero([row.cells for row in top if _is_play(row)])
        if zero is _Zero.TEN_VALUE_CARD:
            yield from chain(top, plain)
        else:
            for row in chain(top, plain):
                yield self._without_zeros(row, zero)

    def _in_plain_spelling(self, row: Row) -> Row:
        if not _is_play(row):
            return row
        cells = self._columns.padded(row.cells)
        for column in chain(self._dealt, self._drawn):
            if _WHOLE_DECIMAL.fullmatch(cells[column]):
                cells[column] = cells[column].removesuffix(".0")
        for column in self._drawn:
            if cells[column].lower() in _NO_CARD:
                cells[column] = ""
        return row._replace(cells=cells)

    def _meaning_of_zero(self, play: Sequence[Sequence[str]]) -> _Zero:
        """The drawing rules are not asked, since they would explain away every wrong draw."""
        dealt = {cells[column] for cells in play for column in self._dealt}
        is_by_rank = "0" not in dealt and any(map(_NOT_POINTS.fullmatch, dealt))
        # A row with nothing dealt, such as a void round, does not show how a stand is written.
        with_a_deal = [cells for cells in play if cells[self._dealt[0]].lower() not in BLANK]
        drawn = {cells[column].lower() for cells in with_a_deal for column in self._drawn}
        has_blanks = not drawn.isdisjoint(BLANK)
        if is_by_rank and not has_blanks:
            return _Zero.NO_CARD
        if has_blanks and not is_by_rank:
            return _Zero.TEN_VALUE_CARD
        return _Zero.EITHER

    def _without_zeros(self, row: Row, zero: _Zero) -> Row:
        if not _is_play(row):
            return row
        cells = list(row.cells)
        for column in self._drawn:
            if cells[column] != "0":
                continue
            if zero is _Zero.EITHER:
                heading = quoted(self._columns.header[column])
                return row._replace(
                    fault=f"Its {heading} is 0, which could be a ten-value "
                    "card or no card. Leave the cell blank where no card was drawn, and write 10 "
                    "for a ten-value card."
                )
            cells[column] = ""
        return row._replace(cells=cells)


def _is_play(row: Row) -> bool:
    return not row.passed_over and not row.fault
