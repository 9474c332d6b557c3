"""Reads the stakes of a row, in any of the ways that logs lay them out."""

import re
from collections.abc import Sequence
from functools import lru_cache

from certification.audit.cells.amounts import AmountReader
from certification.audit.cells.faults import BLANK, CellError
from certification.audit.headers.columns import Columns
from rules.basics.errors import InputError
from rules.basics.money import Cents
from rules.basics.words import quoted
from rules.model.bets import Bet
from rules.model.game import Game

# A comma parts two bets only if another bet and its stake follow it.
_BETWEEN_BETS = re.compile(r"[;|\n]|,\s*(?=[^,=:]*[=:])")
# A log repeats a few cells many times over, so what they mean is remembered.
_CELLS_KEPT = 1 << 12


class StakeReader:
    """Reads the stakes of the rows that stand under one header."""

    def __init__(self, game: Game, columns: Columns, amounts: AmountReader) -> None:
        self._game = game
        self._columns = columns
        self._amounts = amounts
        remembered = lru_cache(maxsize=_CELLS_KEPT)
        self._stake_in = remembered(self._read_stake)
        self._stake_or_nothing = remembered(self._read_stake_or_nothing)
        self._bets_in = remembered(self._read_bets)
        self._bet_named = remembered(self._find_bet)

    def opening(self, cells: Sequence[str]) -> dict[str, Cents]:
        """The stakes in the columns of opening and offered bets."""
        if self._game.device:
            return self._on_the_layout(cells)
        stakes = {}
        for bet, column in self._columns.bets.items():
            try:
                stake = self._stake_in(cells[column])
            except InputError as error:
                raise CellError(self._columns.header[column], error) from None
            if stake is not None:
                stakes[bet] = stake
        return stakes

    def following(self, cells: Sequence[str]) -> dict[str, Cents]:
        """The stakes in the columns of bets that follow from another."""
        stakes = {}
        for bet, column in self._columns.following.items():
            if stake := self._stake_or_nothing(cells[column]):
                stakes[bet] = stake
        return stakes

    def named_bet(self, cells: Sequence[str]) -> tuple[Bet, Cents]:
        """The bet that a row names, and its amount. One that follows from another may have none."""
        assert self._columns.bet_and_amount
        name_column, amount_column = self._columns.bet_and_amount
        try:
            bet = self._bet_named(cells[name_column])
        except InputError as error:
            raise CellError(self._columns.header[name_column], error) from None
        try:
            stake = self._stake_in(cells[amount_column])
        except InputError as error:
            raise CellError(self._columns.header[amount_column], error) from None
        if stake is None and bet.opened_by == bet.name:
            cause = f"the {bet.label} bet has no stake."
            raise CellError(self._columns.header[amount_column], cause)
        return bet, stake or 0

    def _on_the_layout(self, cells: Sequence[str]) -> dict[str, Cents]:
        """The stakes on a wheel or dice, where one cell may hold several bets."""
        columns = dict(self._columns.bets)
        if self._columns.listed_bets is not None:
            columns[""] = self._columns.listed_bets
        stakes: dict[str, Cents] = {}
        for kind, column in columns.items():
            if cells[column].lower() in BLANK:
                continue
            try:
                for bet, stake in self._bets_in(kind, cells[column]):
                    stakes[bet] = stakes.get(bet, 0) + stake
            except InputError as error:
                raise CellError(self._columns.header[column], error) from None
        return stakes

    def _read_bets(self, kind: str, text: str) -> Sequence[tuple[str, Cents]]:
        """Each bet in a cell, with its stake.

        Under a `kind` of bet such as "split", the cell is like "17-20=5; 17-18=5". With no `kind`,
        it gives whole names, as in "split 17-20=5; red=10".
        """
        bets = []
        for piece in _BETWEEN_BETS.split(text):
            if not piece.strip():
                continue
            where, _, stake = piece.replace(":", "=").rpartition("=")
            if not kind and not where:
                raise InputError(f'{quoted(piece)} needs a bet and its stake, as in "red=10".')
            bet = self._find_bet(f"{kind} {where}".strip())
            bets.append((bet.name, self._amounts.stake(stake.strip())))
        return bets

    def _find_bet(self, text: str) -> Bet:
        if not text:
            raise InputError("it names no bet.")
        if len(text) == 1 and self._game.showdown:
            # As on a baccarat scorecard, where "B" is a bet on the banker's hand.
            sides = (self._game.showdown.first, self._game.showdown.second, "tie")
            meant = [side for side in sides if side.startswith(text.lower())]
            if len(meant) == 1 and meant[0] in self._game.opening_bets:
                return self._game.bet(meant[0])
        return self._game.bet(text)

    def _read_stake(self, text: str) -> Cents | None:
        """The stake in a cell, or None if it is blank."""
        if text.lower() in BLANK:
            return None
        return self._amounts.stake(text)

    def _read_stake_or_nothing(self, text: str) -> Cents:
        """A stake, or 0 for anything else, since a column such as "play" may be the house's own."""
        try:
            return self._amounts.stake(text)
        except InputError:
            return 0
