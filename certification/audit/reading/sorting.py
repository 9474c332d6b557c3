"""Sorts the rows under a header into play, rows that cannot be read, and rows to pass over."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain

from certification.audit.accounting import NotPlay
from certification.audit.headers.columns import Columns
from certification.audit.reading.signs_of_play import looks_like_play, might_be_dealt
from rules.basics.errors import InputError
from rules.basics.sheets.rows import OddCells, Row
from rules.basics.words import quoted
from rules.model.game import Game
from rules.model.steps import PLAYER

# A row with fewer known headings than this is not a header.
LEAST_HEADINGS = 2

_TOTAL = re.compile(
    r"\b(sub|grand)?totals?\b|^(sum|summe|gesamt)\W*$|[合总總小][计計]", re.IGNORECASE
)
_AMOUNT = re.compile(r"\W*\d[\d\W]*")
# One figure, in any grouping: "-$1,250.00", "1 250,00".
_SUM = re.compile(r"\W*\d+(\W\d{3})*([.,]\d+)?\W*")
_DIGIT = re.compile(r"\d")
# A round's number or code, such as "17" or "T4-0017".
_ROUND = re.compile(r"[^\s\d]*\d\S*")
_SENTENCE = re.compile(r"[^\W\d_]{3}\W{0,2} | [^\W\d_]{3}")


class RowSorter:
    """Sorts the rows of one sheet. Whatever is not plainly something else is left as play."""

    def __init__(
        self,
        game: Game,
        columns: Columns,
        count_headings: Callable[[Sequence[str]], int],
        where: str,
    ) -> None:
        """`where` comes before a row's number in a message."""
        self._game = game
        self._header = columns.header
        self._count_headings = count_headings
        self._where = where
        self._round = columns.details.get("round")
        self._staff = columns.details.get("staff")
        self._seat = columns.details.get("seat")
        self._dealt = list(chain(*columns.cards.values()))
        self._amounts = _amount_columns(columns)
        self._played = {*self._dealt, *self._amounts, *columns.choices}
        # What all the rows of a round have in common.
        self._shared = set(columns.details.values())
        for place, its_columns in columns.cards.items():
            if place != PLAYER or not game.seats_hold_cards:
                self._shared.update(its_columns)
        if columns.winner is not None:
            self._played.add(columns.winner)
            self._shared.add(columns.winner)
        self._used = self._played | self._shared
        # Nearly every row of play has a plain number here, and nearly no other row has.
        self._numbered = self._dealt[0] if self._round is None else self._round

    def above_header(self, row: Row) -> Row:
        """A row above the header, which is a title unless it might be play."""
        if row.fault:
            return row
        if not any(row.cells):
            return row._replace(passed_over=NotPlay.BLANK)
        if looks_like_play(self._game, row.cells) or self._has_a_round_and_a_deal(row.cells):
            return row._replace(fault="It looks like play, but has no header above it.")
        return row._replace(passed_over=NotPlay.TITLE)

    def below_header(self, rows: Iterable[Row]) -> Iterator[Row]:
        numbered = self._numbered
        for row in rows:
            cells = row.cells
            is_numbered = len(cells) > numbered and cells[numbered].isdigit()
            if not is_numbered and not row.fault:
                row = self._sorted(row)
            if row.odd and not row.passed_over and not row.fault:
                row = self._with_odd_cells(row, row.odd)
            yield row

    def _sorted(self, row: Row) -> Row:
        filled = {column: cell for column, cell in enumerate(row.cells) if cell}
        if not filled:
            return row._replace(passed_over=NotPlay.BLANK)
        label = self._label_of_total(filled)
        if label is not None:
            return self._as_total(row, filled, label)
        if len(filled) > 1 and self._has_an_amount(filled):
            return row
        return self._as_header_or_note(row, filled)

    def _has_an_amount(self, filled: dict[int, str]) -> bool:
        """Whether a stake or the net is a bare amount, as it is in no header and no note."""
        return any(_AMOUNT.fullmatch(filled.get(column, "")) for column in self._amounts)

    def _label_of_total(self, filled: dict[int, str]) -> int | None:
        """The column whose words call a row a total. A bet may be called "total 10" too."""
        for column, cell in filled.items():
            if column in self._amounts:
                return None
            if column != 0 and column not in self._used:
                continue
            if _TOTAL.search(cell) and (column != self._staff or "total" in cell.lower()):
                return column
        return None

    def _as_total(self, row: Row, filled: dict[int, str], label: int) -> Row:
        rest = {column: cell for column, cell in filled.items() if column != label}
        dealt = [rest[column] for column in self._dealt if column in rest]
        has_a_deal = any(cell.strip("-–— ") for cell in dealt)
        if has_a_deal or self._holds_stray_play(filled):
            if label != self._round and label not in self._dealt:
                return row
            return row._replace(
                fault=f"It says {quoted(filled[label])}, but holds more than sums: it may be play."
            )
        if self._seat in rest or self._round in rest:
            return row._replace(
                fault=f"It says {quoted(filled[label])}, but has a round or a seat, so it may be "
                "play. If it is a total, delete it."
            )
        return row._replace(passed_over=NotPlay.TOTALS)

    def _holds_stray_play(self, filled: dict[int, str]) -> bool:
        """Whether a row's play may have slipped out of its columns, or into one cell."""
        if max(filled) >= len(self._header):
            return True
        strays = [cell for cell in filled.values() if not _SUM.fullmatch(cell)]
        return any(looks_like_play(self._game, [cell]) for cell in strays)

    def _as_header_or_note(self, row: Row, filled: dict[int, str]) -> Row:
        headings = {column: cell.lower() for column, cell in enumerate(self._header) if cell}
        if {column: cell.lower() for column, cell in filled.items()} == headings:
            return row._replace(passed_over=NotPlay.REPEATED_HEADER)
        is_labelled = any(cell.endswith(":") for cell in filled.values())
        # A row of play may hold a heading or two, such as "banker", among other things.
        headings_in_row = self._count_headings(row.cells)
        is_header = headings_in_row >= max(LEAST_HEADINGS, len(filled) // 3)
        if is_header and not is_labelled:
            if self._has_a_round(filled) or self._has_a_deal(filled):
                return row
            raise InputError(f"{self._where} {row.number}: a second header differs from the first.")
        if looks_like_play(self._game, row.cells):
            return row
        if len(filled) == 1 and self._is_a_sentence(filled):
            return row._replace(passed_over=NotPlay.NOTE)
        if self._has_play_in_its_columns(filled) or self._has_a_round(filled):
            return row
        # Words in several columns of play may be a header that is not known.
        if not is_labelled and len(self._played & filled.keys()) > 1:
            return row
        return row._replace(passed_over=NotPlay.NOTE)

    def _is_a_sentence(self, filled: dict[int, str]) -> bool:
        """Whether a row's only cell is like "Page 1 of 3", and is not a bet like "red 10"."""
        ((column, cell),) = filled.items()
        return column not in self._amounts and _SENTENCE.search(cell) is not None

    def _has_play_in_its_columns(self, filled: dict[int, str]) -> bool:
        if any(_DIGIT.search(filled.get(column, "")) for column in self._amounts):
            return True
        return self._has_a_deal(filled)

    def _has_a_deal(self, filled: dict[int, str]) -> bool:
        return any(might_be_dealt(filled.get(column, "")) for column in self._dealt)

    def _has_a_round(self, filled: dict[int, str]) -> bool:
        return self._round in filled and _ROUND.fullmatch(filled[self._round]) is not None

    def _has_a_round_and_a_deal(self, cells: Sequence[str]) -> bool:
        filled = dict(enumerate(cells))
        return self._has_a_round(filled) and self._has_a_deal(filled)

    def _with_odd_cells(self, row: Row, odd: OddCells) -> Row:
        """A workbook's row with its merged cells filled in, or with a fault."""
        for column, what in odd.without_value.items():
            if column in self._used and column != self._staff:
                return row._replace(
                    fault=f"Its {quoted(self._header[column])} is {what}. "
                    "Recalculate the workbook in a spreadsheet program, and save it again."
                )
        cells = list(row.cells)
        for column, value in odd.merged.items():
            if column in self._shared:
                cells[column] = value
            elif column in self._used:
                return row._replace(
                    fault=f"Its {quoted(self._header[column])} is merged with another row's, so "
                    "it may be for each row or for all of them. Give each row its own."
                )
        return row._replace(cells=cells)


def _amount_columns(columns: Columns) -> set[int]:
    """The columns of bets, stakes and the net."""
    amounts = {*columns.bets.values(), *columns.following.values(), *(columns.bet_and_amount or ())}
    for column in (columns.listed_bets, columns.net):
        if column is not None:
            amounts.add(column)
    return amounts
