"""The rows of one seat at one roll: a single row, or one for each bet."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from certification.audit.findings import Place
from certification.audit.reading.unread_stakes import UnreadStakes
from certification.audit.runs.bet_rows import part_of, parts_left_out
from certification.audit.runs.books import Books
from certification.audit.runs.cells import RunCells
from certification.audit.runs.following import Followed, InDoubtError, RefusedEventError
from rules.basics.errors import InputError
from rules.referee.runs.run import Event


class SeatRow(NamedTuple):
    """A row of play, with its blanks filled."""

    place: Place
    # The round's number, table, staff, seat and so on, each empty if it is not logged.
    details: Mapping[str, str]
    cells: Sequence[str]


class SeatRows:
    """Reads a seat's rows, and enters each in the books unless its number is `listed` there."""

    def __init__(self, cells: RunCells, books: Books, unread: UnreadStakes) -> None:
        self._cells = cells
        self._books = books
        self._unread = unread

    def read(
        self, rows: Sequence[SeatRow], up: Collection[str], listed: set[int]
    ) -> tuple[list[Event], list[Event]] | None:
        """The events that have no order, and those that are in a list. None if any is at fault.

        `up` has the bets that the seat may have on the layout.
        """
        in_columns: list[Event] = []
        in_lists: list[Event] = []
        bets: set[str] = set()
        at_fault = None
        for row in rows:
            try:
                events = self._cells.in_bet_columns(row.cells)
                in_columns += events
                in_lists += self._cells.listed_events(row.cells)
                if self._cells.has_a_row_for_each_bet and (bet := self._cells.bet(row.cells)):
                    if bet in bets:
                        raise InputError("Its seat has a row for this bet in this round already.")
                    if not events and bet not in up:
                        raise InputError("It has no amount, and its seat has no such bet up.")
                    bets.add(bet)
            except InputError as error:
                self._add_problem(row, error, listed)
                at_fault = at_fault or row
        if at_fault is None:
            return in_columns, in_lists
        self._put_in_doubt(rows, at_fault, listed)
        return None

    def refuse(self, rows: Sequence[SeatRow], error: InputError, listed: set[int]) -> None:
        """For rows that were read, and cannot be followed."""
        if isinstance(error, RefusedEventError) and self._cells.has_a_row_for_each_bet:
            at_fault = next(
                row for row in rows if error.event in self._cells.in_bet_columns(row.cells)
            )
            self._add_problem(at_fault, error, listed)
            self._put_in_doubt(rows, at_fault, listed)
            return
        for row in rows:
            self._add_problem(row, error, listed)

    def settle(self, rows: Sequence[SeatRow], right: Followed, listed: set[int]) -> None:
        if not self._cells.has_a_row_for_each_bet:
            (row,) = rows
            self._settle_row(row, right, listed)
            return
        bets = [self._cells.bet(row.cells) for row in rows]
        for row, bet in zip(rows, bets, strict=True):
            self._settle_row(row, part_of(right, bet), listed)
        for part in parts_left_out(right, bets):
            did = "logged no row for a bet"
            self._books.ledger.add_money(0, part.commission)
            self._books.add_mispay(rows[0].place, rows[0].details, 0, part, did)

    def _settle_row(self, row: SeatRow, right: Followed, listed: set[int]) -> None:
        try:
            logged = self._cells.net(row.cells, may_be_blank=not right.has_a_result)
        except InputError as error:
            self._add_problem(row, error, listed)
        else:
            if row.place.row not in listed:
                self._books.add_settled(row.place, row.details, logged, right)
                if self._unread.rows_to_weigh:
                    self._unread.add(row.cells, logged - right.net)

    def _put_in_doubt(self, rows: Sequence[SeatRow], at_fault: SeatRow, listed: set[int]) -> None:
        error = InDoubtError(f"The seat's bets are not known since row {at_fault.place.row}.")
        for row in rows:
            self._add_problem(row, error, listed)

    def _add_problem(self, row: SeatRow, error: InputError, listed: set[int]) -> None:
        if row.place.row not in listed:
            self._books.add_problem(row.place, error)
            listed.add(row.place.row)
