"""Reads one row of a log as a seat's round."""

import re
from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import repeat
from typing import NamedTuple

from certification.audit.columns import Columns
from certification.audit.headings import DETAILS
from certification.audit.rows import Row
from rules.basics.errors import InputError
from rules.basics.money import Cents, parse_money, parse_stake
from rules.basics.words import quoted, slug
from rules.equipment.cards import Cards
from rules.model.bets import Role
from rules.model.game import Game
from rules.referee.settlement import Round

_NO_DETAILS = dict.fromkeys(DETAILS, "")
_BLANK = {"", "-", "–", "—", "$-", "$ -", "n/a", "na", "none"}
# A spreadsheet's accounting format shows nothing won as a dash.
_NOTHING_WON = ("push", "$-")
_BETWEEN_CHOICES = re.compile(r" *[,;/] *")
# A comma parts two bets only if another bet and its stake follow it.
_BETWEEN_BETS = re.compile(r"[;|\n]|,\s*(?=[^,=:]*[=:])")

# A log repeats a few amounts and choices many times over, so what they mean is remembered.
_AMOUNTS_KEPT = 1 << 12
_CHOICES_KEPT = 1 << 10
_parse_stake = lru_cache(maxsize=_AMOUNTS_KEPT)(parse_stake)


class LogEntry(NamedTuple):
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


class EntryReader:
    """Reads the rows that stand under one header."""

    def __init__(self, game: Game, columns: Columns) -> None:
        self._game = game
        self._columns = columns
        # The bet that the player's choices are about, and the choices that keep it in play.
        self._decided_bet: str | None = None
        self._staying_choices: set[str] = set()
        if game.decisions:
            first = game.decisions[0]
            self._decided_bet = first.bet
            for name, choice in first.choices.items():
                if not choice.folds:
                    self._staying_choices.add(slug(name))

    def round_as_written(self, row: Row) -> str:
        """The round's number, even of a row that cannot be read."""
        column = self._columns.details["round"]
        return row.cells[column] if column < len(row.cells) else ""

    def read(self, row: Row) -> LogEntry:
        """A row's entry. One that cannot be read is refused with an InputError."""
        cells = self._cells(row)
        stakes = self._layout_stakes(cells) if self._game.device else self._stakes(cells)
        following = self._following_stakes(cells)
        choices = self._choices(cells, stakes)
        if following and not choices:
            choices = self._choices_from_raises(stakes, following)
        details = self._details(cells)
        if not details["round"]:
            raise InputError(
                "It has no round, so its cards cannot be checked against the other seats."
            )
        cards = self._cards(cells)
        if not stakes or not cards:
            raise InputError(
                "It has no bet, or nothing was dealt. If it is a total or a note, delete it."
            )
        round = Round(cards, stakes, choices)
        net = self._columns.players_net(self._net(cells), stakes)
        return LogEntry(details, details["staff"], details["seat"], round, net, following)

    def _cells(self, row: Row) -> Sequence[str]:
        """A row's cells, with at least one for each column."""
        width = len(self._columns.header)
        if len(row.cells) < width:
            return [*row.cells, *repeat("", width - len(row.cells))]
        if any(row.cells[width:]):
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

    def _stakes(self, cells: Sequence[str]) -> dict[str, Cents]:
        stakes = {}
        for bet, column in self._columns.bets.items():
            try:
                stake = _stake_in(cells[column])
            except InputError as error:
                raise self._in_column(column, error) from None
            if stake is not None:
                stakes[bet] = stake
        return stakes

    def _layout_stakes(self, cells: Sequence[str]) -> dict[str, Cents]:
        """The stakes on a wheel or dice, where one cell may hold several bets."""
        columns = dict(self._columns.bets)
        if self._columns.listed_bets is not None:
            columns[""] = self._columns.listed_bets
        stakes: dict[str, Cents] = {}
        for kind, column in columns.items():
            if cells[column].lower() in _BLANK:
                continue
            try:
                for bet, stake in _bets_in(self._game, kind, cells[column]):
                    stakes[bet] = stakes.get(bet, 0) + stake
            except InputError as error:
                raise self._in_column(column, error) from None
        return stakes

    def _following_stakes(self, cells: Sequence[str]) -> dict[str, Cents]:
        stakes = {}
        for bet, column in self._columns.following.items():
            if stake := _stake_or_nothing(cells[column]):
                stakes[bet] = stake
        return stakes

    def _choices(self, cells: Sequence[str], stakes: Mapping[str, Cents]) -> list[str]:
        choices: list[str] = []
        for column in self._columns.choices:
            if self._game.turn is None:
                choices += _choices_in(cells[column])
            elif cells[column].lower() not in _BLANK:
                choices.append(cells[column])  # The referee parts moves, which may have amounts.
        if self._decided_bet is None or stakes.get(self._decided_bet):
            return choices
        # Logs often say "play" of a seat that had nothing to decide. A fold there is an error.
        return [choice for choice in choices if slug(choice) not in self._staying_choices]

    def _choices_from_raises(
        self, stakes: Mapping[str, Cents], following: Mapping[str, Cents]
    ) -> list[str]:
        """The choices that the sizes of the raises imply, such as "3x"."""
        if self._decided_bet is None or not stakes.get(self._decided_bet):
            return []
        choices = []
        for name, bet in self._game.bets.items():
            if bet.role is Role.RAISE and name in following:
                choices.append(f"{Fraction(following[name], stakes[self._decided_bet])}x")
        return choices

    def _cards(self, cells: Sequence[str]) -> Cards:
        cards = {}
        for place, columns in self._columns.cards.items():
            text = cells[columns[0]] if len(columns) == 1 else _joined(cells, columns)
            if text.lower() in _BLANK:
                continue
            try:
                cards[place] = self._game.shoe.read(text)
            except InputError as error:
                raise self._in_column(columns[0], error) from None
        return cards

    def _net(self, cells: Sequence[str]) -> Cents:
        column = self._columns.net
        if not cells[column]:
            raise self._in_column(column, "it is empty.")
        try:
            return _parse_net(cells[column])
        except InputError as error:
            raise self._in_column(column, error) from None

    def _in_column(self, column: int, cause: InputError | str) -> InputError:
        return InputError(f"{self._columns.header[column]}: {cause}")


def _joined(cells: Sequence[str], columns: Sequence[int]) -> str:
    """The cards that are spread over several columns, as one text."""
    first, *others = columns
    text = cells[first]
    for column in others:
        if cells[column].lower() not in _BLANK:
            text += f" {cells[column]}"
    return text


@lru_cache(maxsize=_AMOUNTS_KEPT)
def _bets_in(game: Game, kind: str, text: str) -> Sequence[tuple[str, Cents]]:
    """Each bet in a cell, with its stake.

    Under a `kind` of bet such as "split", the cell is like "17-20=5; 17-18=5". With no `kind`, it
    gives whole names, as in "split 17-20=5; red=10".
    """
    bets = []
    for piece in _BETWEEN_BETS.split(text):
        if not piece.strip():
            continue
        where, _, stake = piece.replace(":", "=").rpartition("=")
        if not kind and not where:
            raise InputError(f'{quoted(piece)} needs a bet and its stake, as in "red=10".')
        bet = game.bet(f"{kind} {where}".strip())
        bets.append((bet.name, _parse_stake(stake)))
    return bets


@lru_cache(maxsize=_AMOUNTS_KEPT)
def _stake_in(text: str) -> Cents | None:
    """The stake in a cell, or None if it is blank."""
    if text.lower() in _BLANK:
        return None
    return parse_stake(text)


@lru_cache(maxsize=_AMOUNTS_KEPT)
def _stake_or_nothing(text: str) -> Cents:
    """A stake, or 0 for anything else, since a column such as "play" may be the house's own."""
    try:
        return parse_stake(text)
    except InputError:
        return 0


@lru_cache(maxsize=_AMOUNTS_KEPT)
def _parse_net(text: str) -> Cents:
    if text.lower().replace(" ", "") in _NOTHING_WON:
        return 0
    return parse_money(text)


@lru_cache(maxsize=_CHOICES_KEPT)
def _choices_in(text: str) -> Sequence[str]:
    if text.lower() in _BLANK:
        return ()
    return _BETWEEN_CHOICES.split(text)
