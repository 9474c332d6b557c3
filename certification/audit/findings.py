"""What an audit finds in a log: mispays, rows that cannot be settled, and totals."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from certification.audit.accounting import Accounting
from certification.audit.statistics.returns import Returns
from rules.basics.currency import USD, Currency
from rules.basics.money import Cents
from rules.mistakes.kinds import MistakeKind
from rules.referee.settlement import Round


class Place(NamedTuple):
    """Where a row is in the log."""

    # Empty unless a workbook has several.
    sheet: str
    row: int
    # The round's number, as it is written.
    round: str


class Mispay(NamedTuple):
    """A seat whose logged result is not what the rules give."""

    place: Place
    staff: str
    seat: str
    logged: Cents
    correct: Cents
    # The likeliest mistake that gives the logged result, if any does.
    slip: MistakeKind | None
    # What the dealer seems to have done, as in "left out the Ante Bonus".
    did: str | None
    # In a game with a turn, the round as it was logged, from which each hand's result is shown.
    played: Round | None = None
    # In a game with runs, what each bet should have come to, in words.
    working: str = ""


class Breach(StrEnum):
    """Which rules a round breaks. JSON holds these spellings."""

    CARDS = "cards"  # one shoe could not have dealt them
    DRAW = "draw"  # a hand drew or stood against its table
    MOVE = "move"  # a move or an offered bet was not allowed
    MARK = "mark"  # the rolls before it did not leave the table's marks as it has them


class Problem(NamedTuple):
    """A row that could not be settled."""

    place: Place
    why: str
    # None for a row that cannot be read.
    breach: Breach | None = None
    # The heading of the column whose cell cannot be read, if the fault lies in one cell.
    column: str = ""
    # Whether the row can be read, and an earlier one left it unknown what was on the table.
    is_in_doubt: bool = False


class StillUp(NamedTuple):
    """The bets that a seat has on the layout when its log or its run ends."""

    # The seat's last row.
    place: Place
    table: str
    seat: str
    stakes: dict[str, Cents]


@dataclass
class StaffTotals:
    """How one member of staff paid."""

    rows: int = 0
    mispays: int = 0
    overpaid: Cents = 0
    underpaid: Cents = 0
    slips: Counter[MistakeKind] = field(default_factory=Counter)

    def add_mispay(self, mispay: Mispay) -> None:
        self.mispays += 1
        if mispay.logged > mispay.correct:
            self.overpaid += mispay.logged - mispay.correct
        else:
            self.underpaid += mispay.correct - mispay.logged
        if mispay.slip:
            self.slips[mispay.slip] += 1


@dataclass
class PrizeNotes:
    """What a log did not let be checked of its prizes and its envy."""

    # Rows that won a share of the meter, and give no reading.
    without_a_reading: list[Place] = field(default_factory=list)
    # Rows that won a share of the meter in a round in which another did.
    shared_meters: list[Place] = field(default_factory=list)
    # Whether the game has envy, and no round of the log has two seats.
    seats_are_alone: bool = False
    # The number of rows whose column of envy was therefore taken on trust.
    envy_unchecked: int = 0
    # The number of mispaid rows whose net seems to hold the envy of that column too.
    envy_counted_twice: int = 0
    # The labels of the bets with prizes that were made.
    left_out_of_the_return: set[str] = field(default_factory=set)

    @property
    def has_unchecked_pay(self) -> bool:
        return bool(self.without_a_reading or self.shared_meters or self.seats_are_alone)


@dataclass
class Audit:
    """Everything that was found in a log. Each row is settled, impossible or rejected."""

    # What its amounts are shown in.
    currency: Currency = USD
    # An amount as the log wrote it, where that is in another currency.
    foreign_amount: str | None = None
    rows: int = 0
    accounting: Accounting = field(default_factory=Accounting)
    settled: int = 0
    mispays: list[Mispay] = field(default_factory=list)
    # Rows that the shoe, the drawing rules or the rules for moves could not have given.
    impossible: list[Problem] = field(default_factory=list)
    # Rows that cannot be read as a round of this game.
    rejected: list[Problem] = field(default_factory=list)
    staff: dict[str, StaffTotals] = field(default_factory=lambda: defaultdict(StaffTotals))
    returns: Returns | None = None
    # The number of stakes that are outside the table's limits.
    outside_limits: int = 0
    # Rows that log a raise, or a bet made beside another, at a stake that the rules do not give.
    odd_stakes: list[Place] = field(default_factory=list)
    # Rows that repeat an earlier one. They are settled again, and counted twice.
    repeated: list[Place] = field(default_factory=list)
    # Opening bets for which some sheet has no column.
    unlogged_bets: set[str] = field(default_factory=set)
    # A bet cannot be counted exactly, so there is no theory to hold the return to.
    too_large: bool = False
    # The number of settled rows that give a winner and no stake, and so have no pay to check.
    results_only: int = 0
    # Those of them whose cards give another winner.
    wrong_winners: list[Problem] = field(default_factory=list)
    # Rounds in which the dealer's hand was not set the house way, each at its first such row.
    wrong_settings: list[Problem] = field(default_factory=list)
    # Where hands are set, the number of settled rows that do not give the dealer's low hand.
    without_dealers_low: int = 0
    # The number of settled rows whose cards have no suits.
    without_suits: int = 0
    # For each ignored column, the number of mispaid rows in which it holds an amount.
    ignored_amounts: Counter[str] = field(default_factory=Counter)
    # For each column that may hold no stakes, the number of mispaid rows that settle without it.
    doubted_stakes: Counter[str] = field(default_factory=Counter)
    prizes: PrizeNotes = field(default_factory=PrizeNotes)
    # Whether the game has a cap on the table, and some sheet does not say whose each row is.
    lacks_seats_for_the_cap: bool = False
    # None unless the game has runs.
    still_up: list[StillUp] | None = None
    # Whether a log of whole runs has two in one round, which may have had the same rolls.
    runs_share_a_round: bool = False
    # In a game with runs, the first few remarks on stakes, each with the first row that brought it.
    stake_warnings: dict[str, Place] = field(default_factory=dict)

    @property
    def rows_in_doubt(self) -> int:
        """The number of rejected rows that have no fault of their own."""
        return sum(problem.is_in_doubt for problem in self.rejected)

    @property
    def passed(self) -> bool:
        if self.mispays or self.impossible or self.rejected or self.wrong_winners:
            return False
        if self.wrong_settings:
            return False
        return self.returns is None or not self.returns.alert
