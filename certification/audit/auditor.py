"""Settles each row of a log again, and gathers what is wrong."""

from functools import cached_property
from pathlib import Path

from certification.analysis.analyser import Analyser
from certification.audit.columns import Columns
from certification.audit.deals import Deals
from certification.audit.entries import EntryReader, LogEntry
from certification.audit.findings import Audit, Breach, Mispay, Place, Problem
from certification.audit.logs import LogSheet, read_log
from certification.audit.options import NO_OPTIONS, LogOptions
from certification.audit.reading.ignored_columns import noting_ignored
from certification.audit.round_numbers import RoundNumbers
from certification.audit.rounds.blanks import Blanks
from certification.audit.rounds.fingerprints import Seen
from certification.audit.rows import Row
from certification.audit.statistics.ledger import Ledger
from certification.audit.times.moments import Moments
from certification.audit.times.time_cells import time_cells
from certification.counting.errors import TooLargeError
from certification.playing.players import Player, best_player
from certification.playing.rounds import plays_best, shown_but_not_given
from certification.resources import UNWATCHED, Resources
from rules.basics.errors import FileError, InputError
from rules.basics.money import Cents
from rules.basics.words import listing
from rules.equipment.cards import Cards, cards_text
from rules.mistakes.diagnosis import diagnose
from rules.model.game import Game
from rules.model.moves import Move
from rules.referee.checks import WrongDrawError, check_counts
from rules.referee.moves import WrongMoveError
from rules.referee.settle import settle
from rules.referee.settlement import Settlement


def audit_log(
    game: Game, path: Path, resources: Resources = UNWATCHED, options: LogOptions = NO_OPTIONS
) -> Audit:
    analyser = Analyser(game, resources)
    moments = Moments(lambda: time_cells(read_log(game, path, options)))
    auditor = _Auditor(analyser, RoundNumbers(moments))
    auditor.check_log(path, options)
    if auditor.round_numbers.was_joined_late:
        auditor = _Auditor(analyser, auditor.round_numbers.again())
        auditor.check_log(path, options)
    if auditor.deals.was_filled_in_late:
        # Rows are not kept, so those that were settled on too few cards must be read again.
        auditor = _Auditor(analyser, auditor.round_numbers.again(), auditor.deals)
        auditor.check_log(path, options)
    audit = auditor.finish()
    if not audit.rows:
        raise InputError(f"{path} has no rows below its header.")
    return audit


class _Auditor:
    """Builds an audit, a row at a time."""

    def __init__(
        self, analyser: Analyser, round_numbers: RoundNumbers, whole_log: Deals | None = None
    ) -> None:
        """`whole_log` has the cards that an earlier reading of the same log found."""
        self._analyser = analyser
        self._game = analyser.game
        self._audit = Audit()
        self.round_numbers = round_numbers
        self._rows_seen = Seen()
        self.deals = Deals(analyser.game)
        self._fullest = whole_log or self.deals
        self._ledger = Ledger(analyser)
        self._rows_not_at_best_play = 0
        # Each name as the log first spells it, by its spelling without case.
        self._staff_names: dict[str, str] = {}

    @cached_property
    def _best_player(self) -> Player:
        return best_player(self._analyser, {})

    def check_log(self, path: Path, options: LogOptions) -> None:
        for sheet in read_log(self._game, path, options):
            self._audit.accounting.file = sheet.file
            self._check_sheet(noting_ignored(sheet, self._audit.accounting.ignored_columns))

    def _check_sheet(self, sheet: LogSheet) -> None:
        reader = blanks = None
        if sheet.columns is not None:
            reader = EntryReader(self._game, sheet.columns)
            blanks = Blanks(self._game, sheet.columns, self.round_numbers.moments)
            self.round_numbers.start_sheet(sheet.columns.details)
            self._audit.unlogged_bets |= _unlogged_bets(self._game, sheet.columns)
        for row in sheet.rows:
            if row.passed_over:
                self._audit.accounting.passed_over[sheet.name, row.passed_over] += 1
                continue
            self._audit.rows += 1
            if reader is None or blanks is None or row.fault:
                self._audit.rejected.append(Problem(Place(sheet.name, row.number, ""), row.fault))
            else:
                self._check_row(reader, sheet.name, blanks.filled(row))

    def finish(self) -> Audit:
        """The audit, with the figures that need every row."""
        if not self._audit.too_large:
            self._audit.returns = self._ledger.returns(self._rows_not_at_best_play)
        self._audit.outside_limits = self._ledger.outside_limits
        self.round_numbers.account_in(self._audit.accounting)
        return self._audit

    def _check_row(self, reader: EntryReader, sheet_name: str, row: Row) -> None:
        place = Place(sheet_name, row.number, reader.round_as_written(row))
        try:
            self._check_entry(reader.read(row), place, row)
        except FileError:
            raise  # The fault is in the game, and not in the row.
        except WrongDrawError as error:
            self._audit.impossible.append(Problem(place, str(error), Breach.DRAW))
        except WrongMoveError as error:
            self._audit.impossible.append(Problem(place, str(error), Breach.MOVE))
        except InputError as error:
            self._audit.rejected.append(Problem(place, str(error)))

    def _check_entry(self, entry: LogEntry, place: Place, row: Row) -> None:
        # A hand of the wrong size must not be held against the round's other seats.
        check_counts(self._game, entry.round.cards)
        round_number = self.round_numbers.number(place.sheet, entry.details)
        if self._rows_seen.repeats((round_number, *row.cells)):
            self._audit.repeated.append(place)
        elif fault := self.deals.add_seat(round_number, entry.seat, entry.round.cards):
            self._audit.impossible.append(Problem(place, fault, Breach.CARDS))
            return
        fuller = self._fullest.fuller_than(round_number, entry.round.cards)
        if fuller:
            entry = entry._replace(
                round=entry.round._replace(cards={**entry.round.cards, **fuller})
            )
        try:
            right = settle(self._game, entry.round)
        except InputError as error:
            if fuller and not isinstance(error, FileError):
                raise _with_its_source(error, fuller) from None
            raise
        if not self._audit.too_large:
            self._add_to_return(right, entry.logged, round_number)
        self._audit.settled += 1
        if entry.following and _has_odd_stake(entry, right):
            self._audit.odd_stakes.append(place)
        staff = self._staff_names.setdefault(entry.staff.casefold(), entry.staff)
        totals = self._audit.staff[staff]
        totals.rows += 1
        if entry.logged != right.net_cents:
            mispay = _mispay(entry, right, place, staff)
            self._audit.mispays.append(mispay)
            totals.add_mispay(mispay)

    def _add_to_return(self, right: Settlement, logged: Cents, round_number: int) -> None:
        try:
            if right.choices and _departs_from(self._best_player, right):
                self._rows_not_at_best_play += 1
            self._ledger.add(right, logged, round_number)
        except TooLargeError:
            self._audit.too_large = True


def _with_its_source(error: InputError, fuller: Cards) -> InputError:
    """The same kind of error, which names the cards that its own row does not show."""
    given = listing(f"the {place} as {cards_text(cards)}" for place, cards in fuller.items())
    message = f"{error} Another seat gives {given}."
    if isinstance(error, WrongDrawError):
        return WrongDrawError(message)
    if isinstance(error, WrongMoveError):
        return WrongMoveError(message)
    return InputError(message)


def _departs_from(best: Player, right: Settlement) -> bool:
    """Whether a seat is known to have played otherwise than the theory supposes.

    To take an offered bet is no departure, since the theory is given that bet's own edge.
    """
    if right.game.turn is None:
        return plays_best(best, right) is False
    for state, choice in zip(right.history.asked, right.choices, strict=True):
        if not isinstance(choice, Move):
            continue
        if shown_but_not_given(right.game, state):
            return False
        is_for_less = choice.amount is not None
        if is_for_less or best.choose(state) != choice:
            return True
    return False


def _unlogged_bets(game: Game, columns: Columns) -> set[str]:
    """The opening bets that no column could hold."""
    if columns.listed_bets is not None:
        return set()
    logged = {game.bet(name).kind for name in columns.bets}
    return game.opening_bets.keys() - logged


def _has_odd_stake(entry: LogEntry, right: Settlement) -> bool:
    """Whether a bet that follows from another is logged at a stake that the rules do not give."""
    for name, stake in entry.following.items():
        if name in right.bets and right.bets[name].stake_cents != stake:
            return True
    return False


def _mispay(entry: LogEntry, right: Settlement, place: Place, staff: str) -> Mispay:
    mispay = Mispay(place, staff, entry.seat, entry.logged, right.net_cents, slip=None, did=None)
    if right.game.turn:
        mispay = mispay._replace(played=entry.round)
    if mistakes := diagnose(right, entry.logged):
        likeliest = mistakes[0]
        return mispay._replace(slip=likeliest.kind, did=likeliest.did)
    return mispay
