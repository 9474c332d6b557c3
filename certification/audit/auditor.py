"""Settles each row of a log again, and gathers what is wrong."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from certification.analysis.analyser import Analyser
from certification.audit.deals import Deals
from certification.audit.entries import Entry, read_entry
from certification.audit.logs import read_log
from certification.audit.returns import Ledger, Returns
from certification.counting.errors import TooLargeError
from certification.playing.players import Player, best_player
from certification.playing.rounds import plays_best
from certification.resources import UNWATCHED, Resources
from rules.basics.errors import FileError, InputError
from rules.basics.money import Cents
from rules.mistakes.diagnosis import diagnose
from rules.mistakes.kinds import MistakeKind
from rules.model.game import Game
from rules.referee.checks import WrongDrawError, check_counts
from rules.referee.settle import settle


class Place(NamedTuple):
    """A row of the log. `sheet` is empty unless a workbook has several."""

    sheet: str
    row: int
    round: str


class Mispay(NamedTuple):
    place: Place
    staff: str
    seat: str
    logged: Cents
    correct: Cents
    slip: MistakeKind | None
    # What the dealer seems to have done, as in "left out the Ante Bonus".
    did: str | None


class Problem(NamedTuple):
    place: Place
    why: str


@dataclass
class StaffTotals:
    rows: int = 0
    mispays: int = 0
    overpaid: Cents = 0
    underpaid: Cents = 0
    slips: Counter[MistakeKind] = field(default_factory=Counter)


@dataclass
class Audit:
    """Of `rows`, those that are neither rejected nor impossible are `settled`."""

    rows: int = 0
    settled: int = 0
    mispays: list[Mispay] = field(default_factory=list)
    impossible: list[Problem] = field(default_factory=list)
    rejected: list[Problem] = field(default_factory=list)
    staff: dict[str, StaffTotals] = field(default_factory=lambda: defaultdict(StaffTotals))
    returns: Returns | None = None
    outside_limits: int = 0
    # Rows that log a raise, or a bet made beside another, at a stake that the rules do not give.
    odd_stakes: list[Place] = field(default_factory=list)
    unlogged_bets: set[str] = field(default_factory=set)
    # A bet cannot be counted exactly, so there is no theory to hold the return to.
    too_large: bool = False

    @property
    def passed(self) -> bool:
        return not (
            self.mispays
            or self.impossible
            or self.rejected
            or (self.returns and self.returns.alert)
        )


def audit_log(game: Game, path: Path, resources: Resources = UNWATCHED) -> Audit:
    auditor = _Auditor(Analyser(game, resources))
    audit = auditor.audit
    for sheet, columns, rows in read_log(game, path):
        if columns and columns.listed_bets is None:
            audit.unlogged_bets |= game.opening_bets.keys() - {
                game.bet(n).kind for n in columns.bets
            }
        for row in rows:
            audit.rows += 1
            if not columns or row.fault:
                audit.rejected.append(Problem(Place(sheet, row.number, ""), row.fault))
                continue
            at = columns.details["round"]
            place = Place(sheet, row.number, row.cells[at] if at < len(row.cells) else "")
            try:
                auditor.check(read_entry(game, columns, row), place)
            except FileError:
                raise  # The fault is in the game, and not in the row.
            except InputError as error:
                problems = audit.impossible if isinstance(error, WrongDrawError) else audit.rejected
                problems.append(Problem(place, str(error)))
    if not audit.rows:
        raise InputError(f"{path} has no rows below its header.")
    audit.returns = None if audit.too_large else auditor.ledger.returns(auditor.not_best)
    audit.outside_limits = auditor.ledger.outside_limits
    return audit


class _Auditor:
    def __init__(self, analyser: Analyser) -> None:
        game = analyser.game
        self.audit = Audit()
        self.ledger = Ledger(analyser)
        self.not_best = 0
        self._game = game
        self._deals = Deals(game)
        self._analyser = analyser
        self._spellings: dict[str, str] = {}

    @cached_property
    def _player(self) -> Player:
        return best_player(self._analyser, {})

    def check(self, entry: Entry, place: Place) -> None:
        audit, cards = self.audit, entry.round.cards
        check_counts(self._game, cards)
        number, seat = (
            self._deals.number(place.sheet + entry.round_key),
            entry.details.get("seat", ""),
        )
        if fault := self._deals.fault(number, seat, cards):
            audit.impossible.append(Problem(place, fault))
            return
        right = settle(self._game, entry.round)
        try:
            if not audit.too_large:
                self.not_best += bool(right.choices) and plays_best(self._player, right) is False
                self.ledger.add(right, entry.logged, number)
        except TooLargeError:
            audit.too_large = True
        audit.settled += 1
        if entry.following and any(
            n in right.bets and right.bets[n].stake_cents != s for n, s in entry.following.items()
        ):
            audit.odd_stakes.append(place)
        staff = entry.details.get("staff", "")
        staff = self._spellings.setdefault(staff.casefold(), staff)
        totals, error = audit.staff[staff], entry.logged - right.net_cents
        totals.rows += 1
        if error:
            slip, did, *_ = next(iter(diagnose(right, entry.logged)), (None, None))
            audit.mispays.append(
                Mispay(place, staff, seat, entry.logged, right.net_cents, slip, did)
            )
            totals.mispays += 1
            totals.overpaid += max(error, 0)
            totals.underpaid += max(-error, 0)
            totals.slips.update([slip] if slip else [])
