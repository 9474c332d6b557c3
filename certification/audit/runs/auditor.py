"""Goes through a log of runs, which has a row for each whole run or for each seat at each roll."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from certification.audit.cells.amounts import AmountReader
from certification.audit.findings import Audit, Place, Problem
from certification.audit.headers.columns import Columns
from certification.audit.headers.headings import DETAILS
from certification.audit.log_reading import LogReading
from certification.audit.options import LogOptions
from certification.audit.reading.ignored_columns import noting_ignored
from certification.audit.reading.logs import LogSheet, read_log
from certification.audit.rounds.blanks import Blanks
from certification.audit.rounds.fingerprints import Seen
from certification.audit.rounds.round_numbers import RoundNumbers, plain_number
from certification.audit.runs.books import Books
from certification.audit.runs.cells import RunCells
from certification.audit.runs.following import InDoubtError, follow
from certification.audit.runs.seat_rows import SeatRow
from certification.audit.runs.tables import LoggedTable
from certification.audit.times.moments import Moments
from certification.audit.times.time_cells import time_cells
from rules.basics.errors import InputError
from rules.basics.sheets.rows import Row
from rules.model.game import Game
from rules.referee.runs.run import Roll, Stake, settle_run
from rules.referee.runs.table import empty_table
from rules.wording.lasting.marks import roll_or_spin

_LONGEST_NUMBER = 30


def audit_runs(game: Game, path: Path, options: LogOptions) -> Audit:
    """Audits a log. It is read again if a late row shows the decimal mark."""
    settle_run(game, ())  # It refuses a game whose runs the referee cannot follow.
    moments = Moments(lambda: time_cells(read_log(game, path, options)))
    amounts = AmountReader(options.decimal_mark, currency=game.currency)
    auditor = _RunAuditor(game, options, amounts, moments)
    auditor.check_log(path)
    if amounts.must_read_again:
        auditor = _RunAuditor(game, options, amounts.for_second_reading(), moments)
        auditor.check_log(path)
    return auditor.finish(path)


@dataclass
class _OpenRoll:
    """A table, with the rows of its latest roll, which is not yet settled."""

    table: LoggedTable
    # The roll's number among the log's rounds, and as it is written.
    number: int = -1
    written: str = ""
    rows: list[SeatRow] = field(default_factory=list)
    # Whether any row of the table so far has had a seat.
    names_its_seats: bool = False

    def settle(self) -> None:
        if self.rows:
            self.table.settle_roll(self.rows)
            self.rows = []


class _RunAuditor:
    """Builds an audit in one reading of a log."""

    def __init__(
        self, game: Game, options: LogOptions, amounts: AmountReader, moments: Moments
    ) -> None:
        self._game = game
        self._amounts = amounts
        self._round_numbers = RoundNumbers(moments)
        self._audit = Audit(game.currency, still_up=[])
        self._reading = LogReading(self._audit, options, amounts, self._round_numbers)
        self._books = Books(self._audit)
        self._rows_seen = Seen()
        self._rounds_seen = Seen()
        # The table that a title or a note has named, for the rows below it.
        self._named_table = ""

    def check_log(self, path: Path) -> None:
        for sheet in self._reading.sheets(self._game, path):
            self._check_sheet(noting_ignored(sheet, self._audit.accounting.ignored_columns))

    def finish(self, path: Path) -> Audit:
        audit = self._audit
        self._reading.check_currencies()
        self._reading.refuse_unread_stakes(path)
        self._reading.finish()
        # Whether a row can be settled may turn on its roll, so the rest would be no fair sample.
        if not (audit.rejected or audit.impossible or audit.runs_share_a_round):
            audit.returns = self._books.ledger.returns(was_paid_rightly=not audit.mispays)
        return audit

    def _check_sheet(self, sheet: LogSheet) -> None:
        columns = sheet.columns
        if columns is None:
            for row in self._rows_of_play(sheet):
                self._audit.rejected.append(Problem(Place(sheet.name, row.number, ""), row.fault))
            return
        self._reading.start_sheet(sheet.name, columns)
        self._named_table = ""
        cells = RunCells(self._game, columns, self._amounts)
        if columns.cards:
            self._check_rolls(sheet, columns, cells)
            return
        for row in self._rows_of_play(sheet):
            try:
                self._check_whole_run(_seat_row(sheet.name, columns, row), cells)
            except InputError as error:
                self._books.add_problem(_place(sheet.name, columns, row), error)

    def _rows_of_play(self, sheet: LogSheet) -> Iterator[Row]:
        for row in sheet.rows:
            if row.passed_over:
                section = self._reading.pass_over(sheet.name, row)
                self._named_table = section.get("table", self._named_table)
            else:
                self._audit.rows += 1
                yield row

    def _check_whole_run(self, row: SeatRow, cells: RunCells) -> None:
        in_columns, listed = cells.in_bet_columns(row.cells), cells.listed_events(row.cells)
        kinds = set(map(type, [*in_columns, *listed]))
        if Stake not in kinds or Roll not in kinds:
            word = roll_or_spin(self._game)
            raise InputError(
                f'It needs a bet and a {word}: in a log with no "{word}" column, each row is a '
                "whole run."
            )
        table = empty_table(self._game)
        given = cells.marks(row.cells)
        table = table._replace(marks=tuple(map(given.get, range(len(table.marks)))))
        right = follow(table, in_columns, listed, is_start=bool(given))
        logged = cells.net(row.cells)
        if self._rows_seen.repeats((row.place.sheet, self._named_table, *row.cells)):
            self._audit.repeated.append(row.place)
        at_table = plain_number(row.details["table"] or self._named_table)
        round = (row.place.sheet, at_table, row.details["date"], plain_number(row.details["round"]))
        if self._rounds_seen.repeats(round):
            self._audit.runs_share_a_round = True
        for rolled in right.rolls:
            self._books.ledger.add_roll([rolled])
        self._books.add_settled(row.place, row.details, logged, right)
        self._books.add_still_up(row.place, row.details, right.table.standing)
        unread_stakes = self._reading.unread_stakes[row.place.sheet]
        if unread_stakes.rows_to_weigh:
            unread_stakes.add(row.cells, logged - right.net)

    def _check_rolls(self, sheet: LogSheet, columns: Columns, cells: RunCells) -> None:
        blanks = Blanks(self._game, columns, self._round_numbers.moments)
        tables: dict[str, _OpenRoll] = {}
        # The latest row that could have been of any table.
        stray: Row | None = None
        for row in self._rows_of_play(sheet):
            suspects = list(tables.values())
            try:
                seat_row = _seat_row(sheet.name, columns, row if row.fault else blanks.filled(row))
                name = plain_number(seat_row.details["table"] or self._named_table)
                if name not in tables:
                    unread = self._reading.unread_stakes[sheet.name]
                    tables[name] = _OpenRoll(LoggedTable(self._game, cells, self._books, unread))
                    if stray:
                        tables[name].table.lose_a_row(stray.number, stray.cells)
                suspects = [tables[name]]
                self._add_to_its_roll(tables[name], seat_row, cells)
            except InputError as error:
                self._books.add_problem(_place(sheet.name, columns, row), error)
                if _why_not_in_its_columns(columns, row):
                    stray = row
                for suspect in suspects:
                    suspect.settle()
                    suspect.table.lose_a_row(row.number, row.cells)
        for open_roll in tables.values():
            open_roll.settle()
            open_roll.table.finish()

    def _add_to_its_roll(self, roll: _OpenRoll, row: SeatRow, cells: RunCells) -> None:
        word = roll_or_spin(self._game)
        if row.details["seat"]:
            roll.names_its_seats = True
        elif roll.names_its_seats and cells.has_bets_or_a_net(row.cells):
            raise InputError("It has no seat, so it is not known whose bets it holds.")
        written = plain_number(row.details["round"])
        if not written:
            raise InputError(f"It has no round, so it is not known which {word} it belongs to.")
        number = self._round_numbers.number(row.place.sheet, row.details)
        if number == roll.number:
            if not roll.rows:
                raise InDoubtError(f"An unreadable row stands among the rows of its {word}.")
            seat = plain_number(row.details["seat"])
            has_a_row = any(plain_number(other.details["seat"]) == seat for other in roll.rows)
            if has_a_row and not cells.has_a_row_for_each_bet:
                raise InputError(
                    f"Its seat has a row in this round already. Give each {word} its own round, "
                    "and each player a seat."
                )
        elif number < roll.number or _comes_just_before(written, roll.written):
            raise InputError(
                f"Its round is out of order. A table's rows must be in the order of its {word}s."
            )
        else:
            roll.settle()
            roll.number, roll.written = number, written
        roll.rows.append(row)


def _comes_just_before(one: str, other: str) -> bool:
    """Whether two rounds' numbers count down, as in a log that has its latest row first."""
    are_numbers = all(text.isdecimal() and len(text) < _LONGEST_NUMBER for text in (one, other))
    return are_numbers and int(one) + 1 == int(other)


def _place(sheet_name: str, columns: Columns, row: Row) -> Place:
    column = columns.details["round"]
    is_known = not row.fault and column < len(row.cells)
    return Place(sheet_name, row.number, row.cells[column] if is_known else "")


def _why_not_in_its_columns(columns: Columns, row: Row) -> str:
    if not row.fault and any(row.cells[len(columns.header) :]):
        return "It has more cells than the header. Is there a comma in a number or between events?"
    return row.fault


def _seat_row(sheet_name: str, columns: Columns, row: Row) -> SeatRow:
    if fault := _why_not_in_its_columns(columns, row):
        raise InputError(fault)
    cells = columns.padded(row.cells)
    details = dict.fromkeys(DETAILS, "")
    for name, column in columns.details.items():
        details[name] = cells[column]
    return SeatRow(_place(sheet_name, columns, row), details, cells)
