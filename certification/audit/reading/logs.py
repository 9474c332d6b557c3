"""Opens a log, finds the header of each sheet, and accounts for every row.

A CSV file is read a row at a time, so that a long log takes little memory. A workbook is read a
sheet at a time.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import chain, islice
from pathlib import Path
from typing import BinaryIO, NamedTuple

from certification.audit.accounting import FileForm, NotPlay
from certification.audit.headers.columns import Columns, find_columns
from certification.audit.headers.header import dealt_columns
from certification.audit.headers.header_advice import if_it_is_the_header, likely_header
from certification.audit.headers.headings import cards_heading, count_headings
from certification.audit.headers.named_columns import for_a_shell, named_meanings, unmet_names
from certification.audit.options import LogOptions
from certification.audit.reading.card_columns import with_plain_cards
from certification.audit.reading.signs_of_play import looks_like_play
from certification.audit.reading.sorting import LEAST_HEADINGS, RowSorter
from rules.basics.errors import InputError
from rules.basics.sheets.csv_rows import csv_rows
from rules.basics.sheets.rows import HEADER_WITHIN, Row
from rules.basics.sheets.xlsx_rows import is_workbook, xlsx_sheets
from rules.basics.sheets.xlsx_survey import Zeros
from rules.basics.text_files import opened
from rules.basics.words import tidy, unknown
from rules.model.game import Game

_NO_HEADER = f"It looks like play, but its sheet has no header in the first {HEADER_WITHIN} rows."


class LogSheet(NamedTuple):
    """A CSV file, or one sheet of a workbook."""

    # Empty unless a workbook has several.
    name: str
    # None where the sheet has no header, and then each of its rows has a fault or is passed over.
    columns: Columns | None
    # Every row, with the header and the blank ones.
    rows: Iterator[Row]
    file: FileForm = FileForm()


def read_log(game: Game, path: Path, options: LogOptions) -> Iterator[LogSheet]:
    """Every sheet of a log. One in which no sheet has a header is refused."""
    return _LogReader(game, path, options).sheets()


class _Refusal(NamedTuple):
    """Why a row that seemed to be a header cannot be used."""

    known_headings: int
    message: str


class _LogReader:
    """Reads the sheets of one log."""

    def __init__(self, game: Game, path: Path, options: LogOptions) -> None:
        self._game = game
        self._path = path
        self._options = options
        self._refusals: list[_Refusal] = []
        self._headers: list[Sequence[str]] = []
        # The row that looks most like a header, where too few of its headings are known.
        self._unknown_header: Sequence[str] = ()

    def sheets(self) -> Iterator[LogSheet]:
        named_meanings(self._game, self._options.columns)  # A wrong one is refused before reading.
        has_header = False
        ignored = set(map(tidy, self._options.ignored_sheets))
        names = []
        with opened(self._path) as file:
            form, named_rows = self._named_rows(file)
            for name, rows in named_rows:
                names.append(name)
                if ignored and not name:
                    raise InputError(f"--ignore-sheet: {self._path} has only one sheet.")
                if tidy(name) in ignored:
                    left_out = (row._replace(passed_over=NotPlay.IGNORED_SHEET) for row in rows)
                    yield LogSheet(name, None, left_out, form)
                    continue
                columns, sorted_rows = self._columns_and_rows(name, rows)
                if columns is not None:
                    has_header = True
                elif not name:
                    break  # It is the only sheet.
                if not name:
                    self._refuse_unmet_names()
                yield LogSheet(name, columns, sorted_rows, form)
        self._check_ignored_sheets(names)
        if not has_header:
            raise InputError(self._why_no_header())
        self._refuse_unmet_names()

    def _check_ignored_sheets(self, names: Sequence[str]) -> None:
        """Refuses a name that no sheet has, and names that leave no sheet to be read."""
        ignored = self._options.ignored_sheets
        sheets = set(map(tidy, names))
        for name in ignored:
            if tidy(name) not in sheets:
                raise InputError(f"--ignore-sheet: {unknown(name, 'a sheet of the log', names)}")
        if ignored and sheets == set(map(tidy, ignored)):
            raise InputError(f"--ignore-sheet leaves out every sheet of {self._path}.")

    def _refuse_unmet_names(self) -> None:
        if unmet := unmet_names(self._options.columns, self._headers):
            raise InputError(unmet)

    def _named_rows(self, file: BinaryIO) -> tuple[FileForm, Iterable[tuple[str, Iterator[Row]]]]:
        """How the file is read, and each sheet's name with all of its rows."""
        path = self._path
        if is_workbook(file, path):
            zeros = Zeros.NONE if self._game.device is None else Zeros.POCKETS
            return FileForm(), xlsx_sheets(file, path, zeros)
        is_play = partial(looks_like_play, self._game)
        text = csv_rows(file, path, self._options.encoding, self._count_headings, is_play)
        return FileForm(text.encoding, text.delimiter), [("", text.rows)]

    def _count_headings(self, cells: Sequence[str]) -> int:
        return count_headings(self._game, cells, self._options.columns)

    def _columns_and_rows(
        self, name: str, rows: Iterator[Row]
    ) -> tuple[Columns | None, Iterator[Row]]:
        """A sheet's header is the first of its top rows to have the most known headings."""
        advice = f"If the sheet holds no play, add --ignore-sheet {for_a_shell(name)}"
        top = list(islice(rows, HEADER_WITHIN))
        counts = [self._count_headings(row.cells) for row in top]
        most_headings = max(counts, default=0)
        if most_headings < LEAST_HEADINGS:
            self._unknown_header = self._unknown_header or likely_header(row.cells for row in top)
            return None, self._without_header(chain(top, rows), f"{_NO_HEADER} {advice}")
        position = counts.index(most_headings)
        header = top[position]
        self._headers.append(header.cells)
        above, below = top[:position], chain(top[position + 1 :], rows)
        where = f"{self._path}, {name} row" if name else f"{self._path}, row"
        if header.fault:
            raise InputError(f"{where} {header.number}: {header.fault}")
        try:
            columns = find_columns(self._game, header.cells, self._options.columns)
        except InputError as error:
            # A summary may share some headings with the log, so other sheets are still read.
            self._refusals.append(_Refusal(most_headings, f"{where} {header.number}: {error}"))
            fault = f"It looks like play, but row {header.number} cannot be its header. {advice}"
            fault += f"\nOtherwise, mend the header. {error}"
            dealt = dealt_columns(self._game, header.cells, self._options.columns)
            return None, chain(
                self._without_header(above, fault),
                [header._replace(passed_over=NotPlay.NO_PLAY_IN_SHEET)],
                self._without_header(below, fault, dealt),
            )
        sorter = RowSorter(self._game, columns, self._count_headings, where)
        return columns, chain(
            map(sorter.above_header, above),
            [header._replace(passed_over=NotPlay.HEADER)],
            with_plain_cards(self._game, columns, sorter.below_header(below)),
        )

    def _without_header(
        self, rows: Iterable[Row], fault: str, dealt: Sequence[int] = ()
    ) -> Iterator[Row]:
        """Rows that cannot be settled. Those that look like play are given the fault."""
        for row in rows:
            is_dealt = any(row.cells[column] for column in dealt if column < len(row.cells))
            if not any(row.cells):
                yield row._replace(passed_over=NotPlay.BLANK)
            elif is_dealt or looks_like_play(self._game, row.cells):
                yield row._replace(fault=fault)
            else:
                yield row._replace(passed_over=NotPlay.NO_PLAY_IN_SHEET)

    def _why_no_header(self) -> str:
        if self._refusals:
            return max(self._refusals, key=lambda refusal: refusal.known_headings).message
        cards = [cards_heading(self._game, place) for place in self._game.places]
        bets = ["events"] if self._game.has_runs else self._game.opening_bets
        wanted = ["round", *cards, *bets, "net"]
        message = (
            f"{self._path} has no header row in its first {HEADER_WITHIN} rows. "
            f"It needs the columns {', '.join(wanted)}."
        )
        if header := self._unknown_header:
            return f"{message}\n{if_it_is_the_header(self._game, header, wanted)}"
        return message
