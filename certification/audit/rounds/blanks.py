"""Fills the cells that a log leaves blank because the row above has already given them."""

from collections.abc import Sequence
from operator import itemgetter

from certification.audit.headers.columns import Columns
from certification.audit.rounds.round_numbers import plain_number
from certification.audit.rounds.stake_sums import StakeSums
from certification.audit.times.date_order import SAME_ROUND_WITHIN
from certification.audit.times.moments import Moments
from certification.audit.times.spellings import DAY
from rules.basics.errors import InputError
from rules.basics.sheets.rows import Row
from rules.model.game import Game
from rules.model.steps import PLAYER

# A blank, or a ditto mark.
_AS_ABOVE = frozenset(["", '"', "''", "”", "〃"])


class Blanks:
    """Fills the rows of one sheet, each from the row of play above it.

    A table, shoe or date holds until another is written. The round's number, time, staff and shared
    cards pass only to a row that plainly continues that round.
    """

    def __init__(self, game: Game, columns: Columns, moments: Moments) -> None:
        self._moments = moments
        self._columns = columns
        self._details = columns.details
        self._round = columns.details["round"]
        self._seat = columns.details.get("seat")
        self._deals_cards = game.device is None
        self._own_cards = columns.cards.get(PLAYER, []) if game.seats_hold_cards else []
        self._shared_cards = [held for held in columns.cards.values() if held != self._own_cards]
        wanted = [*columns.details.values(), *(held[0] for held in columns.cards.values())]
        self._wanted_cells = itemgetter(*wanted)
        self._sums = None if self._own_cards else StakeSums(list(columns.bets.values()))
        self._width = len(columns.header)
        self._above: Sequence[str] = columns.padded([])
        # The seats that the round above has had so far.
        self._seats: set[str] = set()

    def filled(self, row: Row) -> Row:
        """The row with its blanks filled. One that is not plainly play is left as it is."""
        cells = row.cells
        if len(cells) < self._width or not _AS_ABOVE.isdisjoint(self._wanted_cells(cells)):
            cells = self._columns.padded(cells)
            if not self._fill(cells):
                self._above = self._without_its_round(self._above)
                return row
            row = row._replace(cells=cells)
        if cells[self._round] != self._above[self._round]:
            self._seats.clear()
            if self._sums:
                self._sums.start_round()
        if self._seat is not None:
            self._seats.add(cells[self._seat])
        if self._sums:
            self._sums.add(cells)
        self._above = cells
        return row

    def _fill(self, cells: list[str]) -> bool:
        """Fills a row's cells, and says whether it belongs to any round."""
        has_number = cells[self._round] not in _AS_ABOVE
        if not self._is_play(cells):
            return False
        if self._keeps("table", cells):
            self._copy_details(cells, "table", "shoe")
        if self._continues(cells, has_number):
            self._copy_details(cells, "round", "time", "staff")
            for held in self._shared_cards:
                self._copy(cells, held)
            if self._columns.bet_and_amount and self._is_same_seat(cells):
                self._copy_details(cells, "seat")
                self._copy(cells, self._own_cards)
        elif not has_number:
            return False
        self._copy_details(cells, "date")
        return True

    def _is_play(self, cells: Sequence[str]) -> bool:
        """Whether a row has something that a total with no label would not have."""
        if any(_text(cells, held) for held in self._columns.cards.values()):
            return True
        if self._columns.bet_and_amount:
            return bool(cells[self._columns.bet_and_amount[0]])
        if self._sums is None:
            return False
        if self._columns.listed_bets is not None and cells[self._columns.listed_bets]:
            return True
        if not _text(cells, list(self._columns.bets.values())):
            return False
        has_seat = self._seat is not None and bool(cells[self._seat])
        if not has_seat and self._seat is not None and self._above[self._seat]:
            # Where seats are logged, a row with none may be a total whose sums are out of date.
            return bool(_text(cells, [self._round])) and not self._sums.are_given_by(cells)
        return has_seat or not self._sums.are_given_by(cells)

    def _continues(self, cells: Sequence[str], has_number: bool) -> bool:
        """Whether nothing in a row sets it apart from the round above."""
        if not self._above[self._round]:
            return False
        if not all(self._keeps(detail, cells) for detail in ("round", "table", "shoe")):
            return False
        if not self._is_near_in_time(cells):
            return False
        if has_number:
            return True
        # Other shared cards, or a second hand at a seat, show a new round that lacks its number.
        for held in self._shared_cards:
            if not self._agree(_text(cells, held), _text(self._above, held)):
                return False
        if not self._own_cards or self._seat is None or not cells[self._seat]:
            return True
        if self._columns.bet_and_amount and self._is_same_seat(cells):
            return True
        return cells[self._seat] not in self._seats

    def _keeps(self, detail: str, cells: Sequence[str]) -> bool:
        """Whether a row has the same detail as the row above, or leaves it out."""
        column = self._details.get(detail)
        if column is None or cells[column] in _AS_ABOVE:
            return True
        return plain_number(cells[column]) == plain_number(self._above[column])

    def _is_same_seat(self, cells: Sequence[str]) -> bool:
        hand = _text(cells, self._own_cards)
        return self._keeps("seat", cells) and hand in ("", _text(self._above, self._own_cards))

    def _is_near_in_time(self, cells: Sequence[str]) -> bool:
        if self._keeps("date", cells) and self._keeps("time", cells):
            return True
        try:
            here = self._moments.read(*self._date_and_time(cells))
            above = self._moments.read(*self._date_and_time(self._above))
        except InputError:
            return False
        if here is None or above is None:
            return False
        days = 0 if here.day is None or above.day is None else here.day - above.day
        if here.clock is None or above.clock is None:
            return days == 0
        seconds = days * DAY + here.clock - above.clock
        passes_midnight = days == 0 and seconds + DAY <= SAME_ROUND_WITHIN
        return abs(seconds) <= SAME_ROUND_WITHIN or passes_midnight

    def _date_and_time(self, cells: Sequence[str]) -> tuple[str, str]:
        date, time = (
            _text(cells, [self._details[name]]) if name in self._details else ""
            for name in ("date", "time")
        )
        return date, time

    def _agree(self, one: str, other: str) -> bool:
        """Whether two cells may show one deal. A seat that left early may list only some cards."""
        if not one or not other:
            return True
        fewer, more = sorted([one, other], key=len)
        if self._deals_cards and more.startswith(fewer):
            return True
        return sorted(one.split()) == sorted(other.split())

    def _copy_details(self, cells: list[str], *details: str) -> None:
        for detail in details:
            if detail in self._details:
                self._copy(cells, [self._details[detail]])

    def _copy(self, cells: list[str], columns: Sequence[int]) -> None:
        """Copies some cells from the row above, if all of them are blank."""
        if not _text(cells, columns):
            for column in columns:
                cells[column] = self._above[column]

    def _without_its_round(self, cells: Sequence[str]) -> Sequence[str]:
        """A row that no other can continue, since a total or an unknown round has come between."""
        return [*cells[: self._round], "", *cells[self._round + 1 :]]


def _text(cells: Sequence[str], columns: Sequence[int]) -> str:
    """What some cells say, in lower case."""
    return " ".join(cells[column] for column in columns if cells[column] not in _AS_ABOVE).lower()
