"""One table of a log, whose marks and whose seats' bets are carried from roll to roll."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from certification.audit.findings import Breach
from certification.audit.reading.unread_stakes import UnreadStakes
from certification.audit.rounds.round_numbers import plain_number
from certification.audit.runs import doubt
from certification.audit.runs.bet_rows import parts_left_out
from certification.audit.runs.books import Books
from certification.audit.runs.cells import RunCells
from certification.audit.runs.doubt import NOTHING, MayBeUp
from certification.audit.runs.following import InDoubtError, follow
from certification.audit.runs.seat_rows import SeatRow, SeatRows
from rules.basics.errors import InputError
from rules.equipment.cards import cards_text
from rules.model.conditions import ALWAYS, NEVER
from rules.model.game import Game
from rules.referee.runs.refusals import mark_in_words
from rules.referee.runs.rolling import Rolled
from rules.referee.runs.run import Call, Event, Roll, Stake
from rules.referee.runs.table import Faces, Marks, Standing, Table, empty_table
from rules.wording.lasting.marks import roll_or_spin

_CALLS_OFF = re.compile(r"(?<![a-z])off(?![a-z])", re.IGNORECASE)


@dataclass
class _Seat:
    """The bets of one seat. They are known unless some only may be up."""

    last_row: SeatRow
    may_be_up: MayBeUp
    # The row since which they have been in doubt.
    doubted_since: int
    standing: Mapping[str, Standing] = field(default_factory=dict)

    def put_in_doubt(self, since: int, others: MayBeUp = NOTHING) -> None:
        if not self.may_be_up:
            self.doubted_since = since
        self.may_be_up |= doubt.perhaps(self.standing.values()) | others
        self.standing = {}


class LoggedTable:
    """Settles a table's rows, a roll at a time. Each row ends in the books exactly once."""

    def __init__(self, game: Game, cells: RunCells, books: Books, unread: UnreadStakes) -> None:
        self._game = game
        self._cells = cells
        self._books = books
        self._rows = SeatRows(cells, books, unread)
        # Every way in which the marks may stand. As a rule there is one.
        self._marks = frozenset([empty_table(game).marks])
        self._doubted_since = 0
        self._last: tuple[Marks, Faces] | None = None
        self._has_begun = False
        self._seats: dict[str, _Seat] = {}
        # What a seat that has had no row yet may have up, after a row that named no seat.
        self._at_other_seats = NOTHING
        self._lost_row = 0
        # The roll that is being settled, as each seat has met it.
        self._rolled: list[Rolled] = []

    def lose_a_row(self, number: int, cells: Sequence[str]) -> None:
        """Allows for a row that may have held any seat's bets, and a roll of its own."""
        bets = self._any_bet(cells)
        self._has_begun = True
        self._at_other_seats |= bets
        self._lost_row = number
        for seat in self._seats.values():
            seat.put_in_doubt(number, bets)
        self._allow_for_a_missing_roll(number)

    def settle_roll(self, rows: Sequence[SeatRow]) -> None:
        """Settles the rows of one roll, and the bets of the seats that have none."""
        first = rows[0]
        # The rows that are in the books already, by their numbers.
        listed: set[int] = set()
        is_start = self._check_marks(rows, listed) and not self._has_begun
        self._has_begun = True
        faces = self._faces(rows, listed)
        if len(self._marks) == 1:
            self._doubted_since = first.place.row
        by_seat: dict[str, list[SeatRow]] = {}
        for row in rows:
            by_seat.setdefault(plain_number(row.details["seat"]), []).append(row)
        for name, its_rows in by_seat.items():
            if name not in self._seats:
                self._seats[name] = _Seat(its_rows[0], self._at_other_seats, self._lost_row)
            self._settle_seat(self._seats[name], its_rows, faces, listed, is_start)
        for name, seat in self._seats.items():
            if seat.standing and name not in by_seat:
                self._settle_with_no_row(seat, first, faces)
        if self._rolled:
            self._books.ledger.add_roll(self._rolled)
            self._rolled = []
        self._move_on(faces)

    def finish(self) -> None:
        for seat in self._seats.values():
            self._books.add_still_up(seat.last_row.place, seat.last_row.details, seat.standing)

    def _check_marks(self, rows: Sequence[SeatRow], listed: set[int]) -> bool:
        """Holds the marks to those that the rows give, and says whether they give any."""
        are_given = False
        for row in rows:
            try:
                given = self._cells.marks(row.cells)
                if not given:
                    continue
            except InputError as error:
                self._books.add_problem(row.place, error)
                listed.add(row.place.row)
                given = {}
            if not self._has_begun and not are_given:
                self._marks = doubt.possible_marks(self._game)
                self._doubted_since = row.place.row
            are_given = True
            if fitting := _fitting(self._marks, given):
                self._marks = fitting
                continue
            self._books.add_impossible(row.place, self._wrong_marks(given), Breach.MARK)
            listed.add(row.place.row)
            # Any number of rolls may be missing, with the bets that were made at them.
            self.lose_a_row(row.place.row, ())
            self._marks = doubt.possible_marks(self._game)
            break
        return are_given

    def _wrong_marks(self, given: Mapping[int, int | None]) -> str:
        def in_words(totals: Mapping[int, int | None]) -> str:
            names = [mark.name for mark in self._game.marks]
            return " and ".join(mark_in_words(names[at], totals[at]) for at in given)

        word = roll_or_spin(self._game)
        cause = f"It says that {in_words(given)}, but by the {word}s before it "
        if len(self._marks) == 1:
            (marks,) = self._marks
            cause += f"{in_words(dict(enumerate(marks)))}."
        else:
            cause += "that cannot be so."
        return f"{cause} Is a {word} missing?"

    def _faces(self, rows: Sequence[SeatRow], listed: set[int]) -> Faces | None:
        """What was rolled, if some row shows it and none shows anything else."""
        word = roll_or_spin(self._game)
        shown: Faces | None = None
        do_agree = True
        for row in rows:
            try:
                faces = self._cells.faces(row.cells)
                if faces is None:
                    raise InputError(f"It has no {word}.")
            except InputError as error:
                if row.place.row not in listed:
                    self._books.add_problem(row.place, error)
                    listed.add(row.place.row)
                continue
            shown = shown or faces
            if sorted(faces) != sorted(shown):
                do_agree = False
                cause = f"It has the {word} {cards_text(faces)}, and another row of its round has "
                if row.place.row not in listed:
                    self._books.add_impossible(
                        row.place, f"{cause}{cards_text(shown)}.", Breach.CARDS
                    )
                    listed.add(row.place.row)
        return shown if do_agree else None

    def _settle_seat(
        self,
        seat: _Seat,
        rows: Sequence[SeatRow],
        faces: Faces | None,
        listed: set[int],
        is_start: bool,
    ) -> None:
        """A row that is `listed` already is still followed, for the sake of those after it."""
        seat.last_row = rows[-1]
        up = {*seat.standing, *(bet.name for bet in seat.may_be_up)}
        read = self._rows.read(rows, up, listed)
        if read is None:
            cells = [cell for row in rows for cell in row.cells]
            seat.put_in_doubt(rows[0].place.row, self._any_bet(cells))
            return
        in_columns, in_lists = read
        try:
            table = self._known_table(seat, faces)
            assert faces
            right = follow(table, in_columns, [*in_lists, Roll(faces)], is_start=is_start)
        except InputError as error:
            self._rows.refuse(rows, error, listed)
            self._allow_for([*in_columns, *in_lists], seat, rows[0].place.row)
            return
        seat.standing = right.table.standing
        self._rolled += right.rolls
        self._rows.settle(rows, right, listed)

    def _settle_with_no_row(self, seat: _Seat, first: SeatRow, faces: Faces | None) -> None:
        """A seat needs no row at a roll that neither pays it nor takes from it."""
        if faces is None or len(self._marks) > 1:
            seat.put_in_doubt(self._doubted_since)
            return
        right = follow(self._known_table(seat, faces), (), [Roll(faces)])
        seat.standing = right.table.standing
        self._rolled += right.rolls
        owed = [right] if right.net else []
        if self._cells.has_a_row_for_each_bet:
            owed = list(parts_left_out(right, ()))
        for part in owed:
            details = {**first.details, "seat": seat.last_row.details["seat"]}
            did = f"logged no row for this seat at this {roll_or_spin(self._game)}"
            self._books.add_mispay(first.place, details, 0, part, did)

    def _known_table(self, seat: _Seat, faces: Faces | None) -> Table:
        if faces is None:
            raise InDoubtError(
                f"The rows of its round do not agree on a {roll_or_spin(self._game)}."
            )
        if seat.may_be_up:
            raise InDoubtError(f"The seat's bets are not known since row {seat.doubted_since}.")
        if len(self._marks) > 1:
            names = " or the ".join(mark.name.replace("-", " ") for mark in self._game.marks)
            raise InDoubtError(f"The {names} is not known since row {self._doubted_since}.")
        (marks,) = self._marks
        return Table(self._game, marks, seat.standing, self._last)

    def _any_bet(self, cells: Sequence[str]) -> MayBeUp:
        bets = doubt.any_bet(self._game)
        if any(map(_CALLS_OFF.search, cells)):
            return doubt.perhaps_called(self._game, bets, on=False)
        return bets

    def _allow_for(self, events: Sequence[Event], seat: _Seat, row: int) -> None:
        """Allows for events that could not be followed, and that the table may have accepted."""
        game = self._game
        seat.put_in_doubt(row)
        for event in events:
            match event:
                case Stake(name, 0):
                    if _can_always_come_down(game, name):
                        seat.may_be_up -= {bet for bet in seat.may_be_up if bet.name == name}
                case Stake(name):
                    seat.may_be_up |= doubt.perhaps_made(game, name)
                case Call(name, on):
                    seat.may_be_up = doubt.perhaps_called(game, seat.may_be_up, on, name)

    def _allow_for_a_missing_roll(self, row: int) -> None:
        """The table may be as it was, or as any one roll would leave it."""
        game, marks = self._game, self._marks
        rolls = doubt.possible_rolls(game)
        for seat in self._seats.values():
            seat.put_in_doubt(row)
            seat.may_be_up |= doubt.still_up(game, seat.may_be_up, marks, rolls)
        self._at_other_seats |= doubt.still_up(game, self._at_other_seats, marks, rolls)
        if len(marks) == 1:
            self._doubted_since = row
        self._marks |= doubt.marks_after_any(game, marks, rolls)
        self._last = None

    def _move_on(self, faces: Faces | None) -> None:
        """Takes the marks, and the bets that only may be up, past a roll."""
        game, marks = self._game, self._marks
        rolls = (tuple(sorted(faces)),) if faces else doubt.possible_rolls(game)
        for seat in self._seats.values():
            if seat.may_be_up:
                seat.may_be_up = doubt.still_up(game, seat.may_be_up, marks, rolls)
        if self._at_other_seats:
            self._at_other_seats = doubt.still_up(game, self._at_other_seats, marks, rolls)
        self._last = (next(iter(marks)), faces) if faces and len(marks) == 1 else None
        self._marks = doubt.marks_after_any(game, marks, rolls)


def _fitting(possible: frozenset[Marks], given: Mapping[int, int | None]) -> frozenset[Marks]:
    return frozenset(marks for marks in possible if all(marks[at] == given[at] for at in given))


def _can_always_come_down(game: Game, name: str) -> bool:
    lasting = game.bet(name).lasting
    return lasting is None or (lasting.taken_down is ALWAYS and lasting.imprisoned_when == NEVER)
