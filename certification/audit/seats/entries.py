"""Reads one row of a log as a seat's round."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from certification.audit.cells.amounts import AmountReader
from certification.audit.cells.choices import choices_made, written_choices
from certification.audit.cells.faults import BLANK, CellError
from certification.audit.cells.stakes import StakeReader
from certification.audit.headers.columns import Columns
from certification.audit.headers.headings import DETAILS
from certification.audit.seats.card_needs import Detail
from certification.audit.seats.unsuited import detail_of, read_unsuited
from certification.audit.seats.winners import read_winner
from rules.basics.errors import InputError
from rules.basics.money import Cents
from rules.basics.sheets.rows import Row
from rules.equipment.cards import JOKER, Card, Cards
from rules.model.bets import Bet, Role
from rules.model.game import Game
from rules.referee.settlement import Round

_NO_DETAILS = dict.fromkeys(DETAILS, "")
_NO_ROUND = BLANK | {"nan", "null", "?"}
_LONE_JOKER = (JOKER,)
_RANKS_ALONE = re.compile(r"[0-9tjqka ,]+", re.IGNORECASE)
_ONE_RANK = re.compile(r"10|[0-9tjqka]", re.IGNORECASE)
_WITH_SUITS = Detail.SUITS


@dataclass(slots=True)
class LogEntry:
    """What one row says: a seat's round, and what the seat was paid."""

    # The round's number, time, table and so on, as they are written.
    details: Mapping[str, str]
    staff: str
    seat: str
    round: Round
    # The seat's net result.
    logged: Cents
    # What the log gives for bets whose stakes follow from another's.
    following: dict[str, Cents]
    # The row itself, in which a mispay's other causes are looked for.
    cells: Sequence[str]
    columns: Columns
    # The least that is known of any of its cards.
    detail: Detail
    # In a log with a row for each bet, this row's. Its choices are then as they are written.
    bet: Bet | None = None
    # In a log of results, the hand that is said to have won. There are then no stakes.
    winner: str | None = None
    # What the meter showed, if the row says.
    meter: Cents | None = None
    # The part of `logged` that stands in a column for envy.
    envy: Cents = 0
    # Where hands are set, the dealer's low hand as it is written, if it is.
    dealers_low: str = ""


class EntryReader:
    """Reads the rows that stand under one header."""

    def __init__(self, game: Game, columns: Columns, amounts: AmountReader) -> None:
        self._game = game
        self._columns = columns
        self._amounts = amounts
        self._stakes = StakeReader(game, columns, amounts)
        self._has_left_out_suits = False
        self.has_a_row_for_each_bet = columns.bet_and_amount is not None

    def detail_as_written(self, row: Row, name: str) -> str:
        """The round's number or another detail, even of a row that cannot be read."""
        column = self._columns.details.get(name)
        if column is None or column >= len(row.cells):
            return ""
        return row.cells[column]

    def read(self, row: Row) -> LogEntry:
        """A row's entry. One that cannot be read is refused with an InputError."""
        game, columns = self._game, self._columns
        cells = self._cells(row)
        stakes = self._stakes.opening(cells)
        following = self._stakes.following(cells) if columns.following else {}
        choices: Sequence[str] = written_choices(game, cells, columns.choices)
        details = self._details(cells)
        if details["round"].lower() in _NO_ROUND:
            raise InputError(
                "It has no round, so its cards cannot be checked against the other seats."
            )
        cards = self._cards(cells)
        bet = winner = None
        if columns.net is None:
            net = 0
            winner = self._winner(cells, cards)
        elif columns.bet_and_amount and not stakes:
            bet, net = self._one_bet(cells, columns.net, stakes, following)
        else:
            if columns.bet_and_amount and cells[columns.bet_and_amount[0]]:
                self._one_bet(cells, columns.net, stakes, following)
            if not stakes or not cards:
                raise InputError(
                    "It has no bet, or nothing was dealt. If it is a total or a note, delete it."
                )
            choices = choices_made(game, choices, stakes, following)
            net = self._net(cells, columns.net, stakes)
        detail = _WITH_SUITS
        if self._has_left_out_suits:
            detail = min(map(detail_of, cards.values()), default=detail)
        round = Round(cards, stakes, choices)
        staff, seat = details["staff"], details["seat"]
        entry = LogEntry(
            details, staff, seat, round, net, following, cells, columns, detail, bet, winner
        )
        if game.has_prizes:
            entry.meter = self._sum(cells, columns.meter) or None
            entry.envy = self._sum(cells, columns.envy)
            entry.logged += entry.envy
        if columns.dealers_low is not None and cells[columns.dealers_low].lower() not in BLANK:
            entry.dealers_low = cells[columns.dealers_low]
        return entry

    def _sum(self, cells: Sequence[str], column: int | None) -> Cents:
        """An amount that cannot be less than nothing. It is 0 where it is left out."""
        if column is None or cells[column].lower() in BLANK:
            return 0
        try:
            amount = self._amounts.money(cells[column])
            if amount < 0:
                raise InputError("it cannot be less than nothing.")
        except InputError as error:
            raise CellError(self._columns.header[column], error) from None
        return amount

    def _cells(self, row: Row) -> Sequence[str]:
        """A row's cells, with at least one for each column."""
        width = len(self._columns.header)
        if len(row.cells) < width:
            return self._columns.padded(row.cells)
        if len(row.cells) > width and any(row.cells[width:]):
            raise InputError(
                "It has more cells than the header. Is there a comma in a number or a hand?"
            )
        return row.cells

    def _details(self, cells: Sequence[str]) -> dict[str, str]:
        """The round's number, time, table, shoe, staff and seat, each empty if it is not logged."""
        details = _NO_DETAILS.copy()
        for name, column in self._columns.details.items():
            details[name] = cells[column]
        return details

    def _one_bet(
        self,
        cells: Sequence[str],
        net_column: int,
        stakes: dict[str, Cents],
        following: dict[str, Cents],
    ) -> tuple[Bet, Cents]:
        """The bet that a row names, and its net. Its amount is added to the row's stakes."""
        bet, amount = self._stakes.named_bet(cells)
        if bet.role is Role.BONUS:
            amount = 0  # Some logs repeat the stake on which it is paid.
        elif bet.opened_by == bet.name:
            stakes[bet.name] = stakes.get(bet.name, 0) + amount
        elif amount:
            following[bet.name] = amount
        return bet, self._net(cells, net_column, {bet.name: amount})

    def _winner(self, cells: Sequence[str], cards: Cards) -> str:
        column = self._columns.winner
        assert column is not None
        if not cards:
            raise InputError("Nothing was dealt. If it is a total or a note, delete it.")
        try:
            return read_winner(self._game, cells[column])
        except InputError as error:
            raise CellError(self._columns.header[column], error) from None

    def _cards(self, cells: Sequence[str]) -> Cards:
        cards = {}
        for place, columns in self._columns.cards.items():
            text = cells[columns[0]] if len(columns) == 1 else _joined(cells, columns)
            if text.lower() in BLANK:
                continue
            try:
                cards[place] = self._hand(text)
            except InputError as error:
                self._refuse_a_cell_that_is_no_card(cells, columns)
                raise CellError(self._columns.header[columns[0]], error) from None
        return cards

    def _refuse_a_cell_that_is_no_card(self, cells: Sequence[str], columns: Sequence[int]) -> None:
        """Where a hand is spread over several columns, names the one that is at fault."""
        for column in columns if len(columns) > 1 else ():
            text = cells[column]
            if text.lower() in BLANK or _ONE_RANK.fullmatch(text):
                continue
            try:
                self._game.shoe.read(text)
            except InputError as error:
                raise CellError(self._columns.header[column], error) from None

    def _hand(self, text: str) -> tuple[Card, ...]:
        if self._has_left_out_suits and _RANKS_ALONE.fullmatch(text):
            return read_unsuited(text)
        try:
            cards = self._game.shoe.read(text)
            if cards == _LONE_JOKER:
                # Where the deck has no joker, JK is a jack and a king.
                self._game.shoe.check(cards)
            return cards
        except InputError as with_suits:
            if self._game.device:
                raise
            try:
                cards = read_unsuited(text)
            except InputError:
                if _RANKS_ALONE.fullmatch(text):
                    raise
                raise with_suits from None
        self._has_left_out_suits = True
        return cards

    def _net(self, cells: Sequence[str], column: int, stakes: Mapping[str, Cents]) -> Cents:
        text = cells[column]
        try:
            if not text:
                raise InputError("it is empty.")
            if text.lower() == "push":
                return 0
            return self._columns.players_net(self._amounts.money(text), stakes)
        except InputError as error:
            raise CellError(self._columns.header[column], error) from None


def _joined(cells: Sequence[str], columns: Sequence[int]) -> str:
    """The cards that are spread over several columns, as one text."""
    first, *others = columns
    text = cells[first]
    for column in others:
        if cells[column].lower() not in BLANK:
            text += f" {cells[column]}"
    return text
