"""Goes through a log of rounds, and hands each row to the checks that suit it."""

from collections.abc import Callable
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from certification.analysis.analyser import Analyser
from certification.audit.cells.amounts import AmountReader
from certification.audit.cells.faults import CellError
from certification.audit.findings import Audit, Breach, Place, Problem
from certification.audit.headers.columns import Columns
from certification.audit.log_reading import LogReading
from certification.audit.options import LogOptions
from certification.audit.reading.bet_or_stake import with_bet_names_found
from certification.audit.reading.ignored_columns import noting_ignored
from certification.audit.reading.logs import LogSheet, read_log
from certification.audit.rounds.blanks import Blanks
from certification.audit.rounds.fingerprints import Seen
from certification.audit.rounds.round_numbers import RoundNumbers, plain_number
from certification.audit.seats.bet_rows import BetRow, OpenRounds, SeatRows, bets_stand_alone
from certification.audit.seats.entries import EntryReader, LogEntry
from certification.audit.seats.known_cards import KnownCards
from certification.audit.seats.seat import Seat
from certification.audit.seats.settler import Settler, WrongCardsError
from certification.audit.seats.stake_columns import StakeColumns, not_stakes
from certification.audit.times.moments import Moments
from certification.audit.times.time_cells import time_cells
from certification.resources import Resources
from rules.basics.errors import FileError, InputError
from rules.basics.sheets.rows import Row
from rules.model.bets import Bet
from rules.model.game import Game
from rules.referee.checks import WrongDrawError, check_counts
from rules.referee.moves import WrongMoveError

if TYPE_CHECKING:
    from certification.audit.seats.prizes.checker import PrizeChecker
    from certification.audit.seats.prizes.rounds import NotableHands
    from certification.audit.seats.table_cap import TableCap

# Each check is made of this many rows before the next check begins. Its code then stays in the
# processor's cache, which saves about a third of the time. Any number gives the same findings.
ROWS_AT_A_TIME = 100

_BREACHES: dict[type[InputError], Breach] = {
    WrongCardsError: Breach.CARDS,
    WrongDrawError: Breach.DRAW,
    WrongMoveError: Breach.MOVE,
}


class _Learnt(NamedTuple):
    """What a reading of a log knows at its start, from any earlier readings."""

    amounts: AmountReader
    round_numbers: RoundNumbers
    open_rounds: OpenRounds | None = None
    cards: KnownCards | None = None
    seats_with_a_gap: frozenset[tuple[str, str, str]] = frozenset()
    notable_hands: "NotableHands | None" = None
    table_cap: "TableCap | None" = None


def audit_rounds(game: Game, path: Path, resources: Resources, options: LogOptions) -> Audit:
    """Audits a log. Rows are not kept, so it is read again if a late row changes an early one."""
    analyser = Analyser(game, resources)
    moments = Moments(lambda: time_cells(read_log(game, path, options)))
    amounts = AmountReader(options.decimal_mark, currency=game.currency)
    learnt: _Learnt | None = _Learnt(amounts, RoundNumbers(moments))
    while learnt:
        auditor = _Auditor(analyser, options, learnt)
        auditor.check_log(path)
        learnt = auditor.for_another_reading()
    return auditor.finish(path)


class _Auditor:
    """Builds an audit in one reading of a log, a few rows at a time."""

    def __init__(self, analyser: Analyser, options: LogOptions, learnt: _Learnt) -> None:
        self._game = analyser.game
        self._options = options
        self._learnt = learnt
        self._amounts = learnt.amounts
        self._round_numbers = learnt.round_numbers
        self._open_rounds = OpenRounds(learnt.open_rounds)
        self._cards = KnownCards(self._game, learnt.cards)
        self._audit = Audit(self._game.currency)
        self._reading = LogReading(self._audit, options, self._amounts, self._round_numbers)
        self._prizes = _prize_checker(self._game, self._audit, options, learnt)
        self._table_cap = _table_cap_of(self._game, learnt.table_cap)
        self._settler = Settler(analyser, self._audit, self._cards, self._prizes, self._table_cap)
        self._bets_stand_alone = bets_stand_alone(self._game)
        self._rows_seen = Seen()
        # The sheet, round and seat of each unreadable row, in a log with a row for each bet.
        self._seats_with_a_gap = set(learnt.seats_with_a_gap)

    def check_log(self, path: Path) -> None:
        for sheet in self._reading.sheets(self._game, path):
            sheet = with_bet_names_found(self._game, sheet, self._options.columns)
            self._check_sheet(noting_ignored(sheet, self._audit.accounting.ignored_columns))
        self._check_seats(self._open_rounds.close())
        if self._prizes:
            self._prizes.finish()

    def for_another_reading(self) -> _Learnt | None:
        """What the next reading should know, if one is needed. Each step rests on those before."""
        if self._amounts.must_read_again:
            moments = self._round_numbers.moments
            return _Learnt(self._amounts.for_second_reading(), RoundNumbers(moments))
        learnt = self._learnt._replace(round_numbers=self._round_numbers.again())
        if self._round_numbers.was_joined_late:
            return learnt
        if self._open_rounds.closed_too_soon:
            return learnt._replace(open_rounds=self._open_rounds)
        if self._cards.must_read_again and learnt.cards is None:
            return learnt._replace(cards=self._cards)
        # A seat may have been called mispaid for want of an unreadable row that came later.
        has_new_gaps = self._seats_with_a_gap != learnt.seats_with_a_gap
        if has_new_gaps and self._audit.mispays and not self._bets_stand_alone:
            return learnt._replace(seats_with_a_gap=frozenset(self._seats_with_a_gap))
        hands = self._prizes.hands if self._prizes else None
        if hands and learnt.notable_hands is None and hands.could_change(self._audit):
            return learnt._replace(notable_hands=hands)
        table_cap = self._table_cap
        if table_cap and learnt.table_cap is None and table_cap.must_read_again(self._audit):
            return learnt._replace(table_cap=table_cap)
        return None

    def finish(self, path: Path) -> Audit:
        """The audit, with all that needs every row."""
        self._reading.check_currencies()
        self._refuse_a_column_that_is_not_stakes()
        self._reading.refuse_unread_stakes(path)
        self._settler.finish()
        self._reading.finish()
        return self._audit

    def _refuse_a_column_that_is_not_stakes(self) -> None:
        audit = self._audit
        if audit.impossible or audit.rejected or audit.wrong_winners:
            return
        for heading, explained in audit.doubted_stakes.items():
            if explained == len(audit.mispays):
                raise not_stakes(heading, explained)

    def _check_sheet(self, sheet: LogSheet) -> None:
        if sheet.columns is None:
            for row in sheet.rows:
                self._is_for_reading(sheet.name, row)
            return
        columns = sheet.columns
        reader = EntryReader(self._game, columns, self._amounts)
        blanks = Blanks(self._game, columns, self._round_numbers.moments)
        stake_columns = StakeColumns(columns, self._reading.named_headings)
        self._reading.start_sheet(sheet.name, columns)
        unread_stakes = self._reading.unread_stakes[sheet.name]
        if self._table_cap and "seat" not in columns.details:
            self._audit.lacks_seats_for_the_cap = True
        self._audit.unlogged_bets |= _unlogged_bets(self._game, columns)
        # A row with one bet is gathered with its seat's others before the next is read, since that
        # one may be unreadable, and count against its seat.
        at_a_time = 1 if reader.has_a_row_for_each_bet else ROWS_AT_A_TIME
        while rows := list(islice(sheet.rows, at_a_time)):
            seats = self._read_seats(reader, blanks, sheet.name, rows)
            seats = self._passing(self._settler.check_cards, seats)
            if columns.net is None:
                self._passing(self._settler.check_winner, seats)
                continue
            seats = self._passing(self._settler.settle, seats)
            seats = self._passing(self._settler.check_play, seats)
            for seat in self._passing(self._settler.check_pay, seats):
                if stake_columns.suspects:
                    stake_columns.add(seat.right, seat.entry.logged)
                if unread_stakes.rows_to_weigh:
                    unread_stakes.add(seat.entry.cells, seat.entry.logged - seat.right.net_cents)
        self._audit.doubted_stakes += stake_columns.doubted()

    def _is_for_reading(self, sheet_name: str, row: Row) -> bool:
        """Counts a row, and says whether it is play whose cells can be read."""
        if row.passed_over:
            self._reading.pass_over(sheet_name, row)
            return False
        self._audit.rows += 1
        if row.fault:
            self._audit.rejected.append(Problem(Place(sheet_name, row.number, ""), row.fault))
            return False
        return True

    def _read_seats(
        self, reader: EntryReader, blanks: Blanks, sheet_name: str, rows: list[Row]
    ) -> list[Seat]:
        """The seats that some rows hold whole. A row with a part of one joins the open rounds."""
        seats = []
        for row in rows:
            if not self._is_for_reading(sheet_name, row):
                continue
            row = blanks.filled(row)
            place = Place(sheet_name, row.number, reader.detail_as_written(row, "round"))
            try:
                seat = self._in_its_round(reader.read(row), place)
                if seat.entry.bet is None or self._bets_stand_alone:
                    seats.append(seat)
                else:
                    self._add_bet_row(seat, seat.entry.bet)
            except InputError as error:
                self._add_problem(place, error)
                if reader.has_a_row_for_each_bet:
                    self._add_gap(place, reader.detail_as_written(row, "seat"))
        return seats

    def _in_its_round(self, entry: LogEntry, place: Place) -> Seat:
        if self._game.goes_again:
            from rules.referee.until.devices import last_result

            entry.round = entry.round._replace(cards=last_result(self._game, entry.round.cards))
        # A hand of the wrong size must not be held against the round's other seats.
        check_counts(self._game, entry.round.cards)
        round_number = self._round_numbers.number(place.sheet, entry.details)
        is_repeat = self._rows_seen.repeats((round_number, *entry.cells))
        if is_repeat:
            self._audit.repeated.append(place)
        return Seat(entry, place, round_number, is_repeat)

    def _passing(self, check: Callable[[Seat], None], seats: list[Seat]) -> list[Seat]:
        """The seats that pass a check. Each of the others is listed as a problem."""
        passed = []
        for seat in seats:
            try:
                check(seat)
            except InputError as error:
                self._add_problem(seat.place, error)
                if seat.entry.columns.bet_and_amount:
                    self._add_gap(seat.place, seat.entry.seat)
            else:
                passed.append(seat)
        return passed

    def _add_gap(self, place: Place, seat: str) -> None:
        self._seats_with_a_gap.add(_seat_name(place, seat))

    def _add_bet_row(self, seat: Seat, bet: Bet) -> None:
        if seat.is_repeat:
            raise InputError("It repeats an earlier row, and a seat has each bet only once.")
        row = BetRow(seat.place, bet, seat.entry)
        self._check_seats(self._open_rounds.add(seat.round_number, row))

    def _check_seats(self, seats: list[SeatRows]) -> None:
        for seat in seats:
            first = seat.rows[0]
            name = _seat_name(first.place, first.entry.seat)
            try:
                self._settler.check_bet_rows(seat, lacks_a_row=name in self._seats_with_a_gap)
            except InputError as error:
                for row in seat.rows:
                    self._add_problem(row.place, error)

    def _add_problem(self, place: Place, error: InputError) -> None:
        if isinstance(error, FileError):
            raise error  # The fault is in the game, and not in the row.
        if breach := _BREACHES.get(type(error)):
            self._audit.impossible.append(Problem(place, str(error), breach))
        elif isinstance(error, CellError):
            self._audit.rejected.append(Problem(place, str(error), column=error.heading))
        else:
            self._audit.rejected.append(Problem(place, str(error)))


def _prize_checker(
    game: Game, audit: Audit, options: LogOptions, learnt: _Learnt
) -> "PrizeChecker | None":
    if not game.has_prizes:
        return None
    from certification.audit.seats.prizes.checker import PrizeChecker

    return PrizeChecker(game, audit, options.meter, learnt.notable_hands)


def _table_cap_of(game: Game, earlier: "TableCap | None") -> "TableCap | None":
    if game.caps is None or game.caps.per_table is None:
        return None
    from certification.audit.seats.table_cap import TableCap

    return TableCap(game, earlier)


def _seat_name(place: Place, seat: str) -> tuple[str, str, str]:
    """What the rows of one seat have in common, even where one cannot be read."""
    return place.sheet, plain_number(place.round), plain_number(seat)


def _unlogged_bets(game: Game, columns: Columns) -> set[str]:
    """The opening bets that no column could hold, in a log that has stakes."""
    if columns.listed_bets is not None or columns.bet_and_amount or columns.net is None:
        return set()
    logged = {game.bet(name).kind for name in columns.bets}
    return game.opening_bets.keys() - logged
