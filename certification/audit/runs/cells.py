"""Reads the cells of a row of a run: its events, its roll, the table's marks and its net."""

import re
from collections.abc import Sequence
from functools import lru_cache

from certification.audit.cells.amounts import AmountReader
from certification.audit.cells.faults import BLANK, CellError
from certification.audit.headers.columns import Columns
from certification.audit.headers.headings import cards_heading
from certification.audit.rounds.round_numbers import plain_number
from certification.audit.runs.doubt import possible_marks
from rules.basics.errors import InputError
from rules.basics.money import Cents
from rules.basics.words import quoted
from rules.model.game import Game
from rules.referee.runs.run import Call, Event, Roll, Stake
from rules.referee.runs.table import Faces
from rules.referee.runs.typed import read_event, read_events

_NOT_SET = BLANK - {"", "n/a", "na"} | {"off", "0"}
_NOTHING = BLANK | {"0", "0.00"}
_CALLS = {"off": False, "on": True, "working": True}
_BETWEEN_BETS = re.compile(r"[;|\n]")
# A log repeats a few cells many times over, so what they mean is remembered.
_CELLS_KEPT = 1 << 12


class RunCells:
    """Reads the cells that stand under one header. A fault is refused with a CellError."""

    def __init__(self, game: Game, columns: Columns, amounts: AmountReader) -> None:
        assert game.device
        self._game = game
        self._columns = columns
        self._amounts = amounts
        self._verb = cards_heading(game, game.device.name)
        self._dealt = columns.cards.get(game.device.name, [])
        remembered = lru_cache(maxsize=_CELLS_KEPT)
        self._listed = remembered(self._read_listed)
        self._under_a_bet = remembered(self._read_under_a_bet)
        self.has_a_row_for_each_bet = columns.bet_and_amount is not None
        self._roll_in = remembered(self._read_roll)

    def in_bet_columns(self, cells: Sequence[str]) -> list[Event]:
        """The stakes and calls in the columns that each have one bet, or that of a bet's row."""
        if self._columns.bet_and_amount:
            return self._of_its_bet(cells, *self._columns.bet_and_amount)
        events = []
        for bet, column in self._columns.bets.items():
            if cells[column].lower() not in BLANK:
                try:
                    events += self._under_a_bet(bet, cells[column])
                except InputError as error:
                    raise self._fault(column, error) from None
        return events

    def bet(self, cells: Sequence[str]) -> str | None:
        """In a log with a row for each bet, the bet of this one. None if it only gives a roll."""
        assert self._columns.bet_and_amount
        column, _ = self._columns.bet_and_amount
        if cells[column].lower() in BLANK:
            return None
        try:
            return self._game.bet(cells[column]).name
        except InputError as error:
            raise self._fault(column, error) from None

    def listed_events(self, cells: Sequence[str]) -> list[Event]:
        column = self._columns.listed_bets
        if column is None or cells[column].lower() in BLANK:
            return []
        try:
            return self._listed(cells[column])
        except InputError as error:
            raise self._fault(column, error) from None

    def has_bets_or_a_net(self, cells: Sequence[str]) -> bool:
        columns = self._columns
        used = [*columns.bets.values(), columns.listed_bets, columns.net]
        used += columns.bet_and_amount or ()
        return any(cells[at].lower() not in _NOTHING for at in used if at is not None)

    def faces(self, cells: Sequence[str]) -> Faces | None:
        """What was rolled, or None if the row does not say."""
        text = " ".join(cells[column] for column in self._dealt).strip()
        if not text:
            return None
        try:
            return self._roll_in(text)
        except InputError as error:
            raise self._fault(self._dealt[0], error) from None

    def marks(self, cells: Sequence[str]) -> dict[int, int | None]:
        """The total that the row gives each mark, by its position. A blank cell gives none."""
        given: dict[int, int | None] = {}
        for position, mark in enumerate(self._game.marks):
            column = self._columns.marks.get(mark.name)
            if column is None or cells[column].lower() in BLANK - _NOT_SET:
                continue
            text = plain_number(cells[column])
            totals = {str(marks[position]): marks[position] for marks in possible_marks(self._game)}
            if text in totals:
                given[position] = totals[text]
            elif text in _NOT_SET:
                given[position] = None
            else:
                cause = f"{quoted(cells[column])} cannot be the {mark.name.replace('-', ' ')}."
                raise self._fault(column, f'{cause} Give its number, or "off".')
        return given

    def net(self, cells: Sequence[str], *, may_be_blank: bool = False) -> Cents:
        column = self._columns.net
        assert column is not None
        text = cells[column]
        if not text and not may_be_blank:
            raise self._fault(column, "it is empty.")
        if text.lower() in ("", "push"):
            return 0
        try:
            return self._columns.players_net(self._amounts.money(text), {})
        except InputError as error:
            raise self._fault(column, error) from None

    def _of_its_bet(self, cells: Sequence[str], of_bet: int, of_amount: int) -> list[Event]:
        bet, text = self.bet(cells), cells[of_amount]
        if bet is None and text.lower() not in _NOTHING:
            raise self._fault(of_bet, "it names no bet, but the row has an amount.")
        if bet is None or text.lower() in BLANK:
            return []
        try:
            return [self._stake_or_call(bet, text)]
        except InputError as error:
            raise self._fault(of_amount, error) from None

    def _stake_or_call(self, bet: str, text: str) -> Event:
        if text.lower() in _CALLS:
            return Call(bet, _CALLS[text.lower()])
        return Stake(bet, self._amounts.stake(text))

    def _read_listed(self, text: str) -> list[Event]:
        events = read_events(self._game, text, self._amounts.stake)
        if self._dealt and any(isinstance(event, Roll) for event in events):
            raise InputError(f"it has a {self._verb}, and the log has a column for that.")
        return events

    def _read_under_a_bet(self, kind: str, text: str) -> list[Event]:
        """A cell such as "12" or "off", or under a bet with spots, "6=12; 8=off"."""
        events: list[Event] = []
        for piece in filter(str.strip, _BETWEEN_BETS.split(text)):
            where, _, what = piece.replace(":", "=").rpartition("=")
            name = self._game.bet(f"{kind} {where}".strip()).name
            events.append(self._stake_or_call(name, what.strip()))
        return events

    def _read_roll(self, text: str) -> Faces:
        event = read_event(self._game, f"{self._verb} {text}")
        assert isinstance(event, Roll)
        return event.faces

    def _fault(self, column: int, cause: InputError | str) -> CellError:
        return CellError(self._columns.header[column], cause)
