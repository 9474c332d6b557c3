"""Joins the rows of one seat, in a log that has a row for each bet.

A raise or a bonus cannot be settled without its opening bet, and a seat's cards must be counted
once. Houses differ on which row carries the net of a bet that follows from another, so the rows
of an opening bet and its followers are checked by their sum.
"""

from array import array
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from certification.audit.cells.choices import choices_made
from certification.audit.findings import Place
from certification.audit.rounds.round_numbers import plain_number
from certification.audit.seats.entries import LogEntry
from rules.basics.errors import InputError
from rules.basics.money import Cents
from rules.model.bets import Bet
from rules.model.game import Game
from rules.model.steps import PLAYER
from rules.referee.settlement import Round, Settlement


class BetRow(NamedTuple):
    """A row that gives one bet."""

    place: Place
    bet: Bet
    entry: LogEntry


class BetPaid(NamedTuple):
    """What was paid on an opening bet and those that follow from it, and what was due."""

    # The first of their rows that is not right by itself.
    row: BetRow
    logged: Cents
    correct: Cents


@dataclass
class SeatRows:
    """The rows of one seat in one round."""

    round_number: int
    rows: list[BetRow] = field(default_factory=list)

    def takes(self, row: BetRow) -> bool:
        """Whether a row of the same round is this seat's. With no seat logged, its cards say."""
        seat = self.rows[0].entry.seat
        if plain_number(row.entry.seat) != plain_number(seat):
            return False
        if not seat and any(other.bet.name == row.bet.name for other in self.rows):
            return False
        for other in self.rows:
            if not _agree(other.entry.round, row.entry.round):
                return False
        return bool(seat) or PLAYER in row.entry.round.cards

    def joined(self, game: Game) -> LogEntry:
        """The entry that one row with all the seat's bets would give."""
        self._check_bets(game)
        first = self.rows[0].entry
        cards = dict(first.round.cards)
        stakes: dict[str, Cents] = {}
        following: dict[str, Cents] = {}
        choices: Sequence[str] = ()
        for row in self.rows:
            round = row.entry.round
            stakes.update(round.stakes)
            following.update(row.entry.following)
            for place, held in round.cards.items():
                cards[place] = max(held, cards.get(place, ()), key=len)
            if choices and round.choices and _plain(choices) != _plain(round.choices):
                raise InputError("The rows of this seat give different choices.")
            choices = choices or round.choices
        return replace(
            first,
            round=Round(cards, stakes, choices_made(game, choices, stakes, following)),
            logged=sum(row.entry.logged for row in self.rows),
            following=following,
            meter=self._meter(),
            dealers_low=self._dealers_low(),
            envy=sum(row.entry.envy for row in self.rows),
            detail=min(row.entry.detail for row in self.rows),
        )

    def _dealers_low(self) -> str:
        given = [row.entry.dealers_low for row in self.rows if row.entry.dealers_low]
        if len({frozenset(low.lower().split()) for low in given}) > 1:
            raise InputError("The rows of this seat give different low hands for the dealer.")
        return given[0] if given else ""

    def mispaid(self, right: Settlement) -> Iterator[BetPaid]:
        """Each opening bet whose rows do not add up to its net."""
        due = right.nets_by_opening_bet()
        by_opening_bet = defaultdict(list)
        for row in self.rows:
            by_opening_bet[row.bet.opened_by].append(row)
        # A bet that a choice took up, with no row of its own, is paid with the bet that it needs.
        for name in due.keys() - by_opening_bet.keys():
            due[right.game.bets[name].needs or name] += due.pop(name)
        # Envy belongs with the bet that it is paid on, whichever row's column of envy gives it.
        envious = next((row.bet.name for row in self.rows if row.bet.envy), None)
        envious = envious or self.rows[0].bet.opened_by
        due[envious] = due.get(envious, 0) + right.envy_cents
        for name, rows in by_opening_bet.items():
            logged = sum(row.entry.logged - row.entry.envy for row in rows)
            if name == envious:
                logged += sum(row.entry.envy for row in self.rows)
            if logged != due.get(name, 0):
                wrong = [row for row in rows if row.entry.logged != right.nets.get(row.bet.name, 0)]
                yield BetPaid((wrong or rows)[0], logged, due.get(name, 0))

    def _meter(self) -> Cents | None:
        readings = {row.entry.meter for row in self.rows if row.entry.meter}
        if len(readings) > 1:
            raise InputError("The rows of this seat give different readings of the meter.")
        return readings.pop() if readings else None

    def _check_bets(self, game: Game) -> None:
        names = [row.bet.name for row in self.rows]
        for row in self.rows:
            bet = row.bet
            if names.count(bet.name) > 1:
                raise InputError(
                    f"The seat has the {bet.label} bet on more than one row. Give it one row, "
                    "with its opening stake and its whole net."
                )
            if bet.opened_by not in names:
                raise InputError(
                    f"The {bet.label} is settled with the {game.bets[bet.opened_by].label}, and "
                    "no row of that bet has this round, seat and hand."
                )


class OpenRounds:
    """The rounds whose rows are still being gathered.

    A round is closed when the next begins. If its rows then turn out to lie apart, the log is read
    again, and each round is kept open until its last row.
    """

    def __init__(self, whole_log: "OpenRounds | None" = None) -> None:
        self._row_counts = array("I")
        self._whole_counts = whole_log._row_counts if whole_log else None
        self._open: dict[int, list[SeatRows]] = {}
        self.closed_too_soon = False

    def add(self, round_number: int, row: BetRow) -> list[SeatRows]:
        """Adds a row, and gives the seats that can now be settled."""
        counts = self._row_counts
        while len(counts) <= round_number:
            counts.append(0)
        finished = []
        if self._whole_counts is None and round_number not in self._open:
            finished = self.close()
            if counts[round_number]:
                self.closed_too_soon = True
        counts[round_number] += 1
        seats = self._open.setdefault(round_number, [])
        seat = next((seat for seat in reversed(seats) if seat.takes(row)), None)
        if seat is None:
            seat = SeatRows(round_number)
            seats.append(seat)
        seat.rows.append(row)
        # A log that is still being written may have gained rounds since the earlier reading.
        whole = self._whole_counts or ()
        if round_number < len(whole) and counts[round_number] == whole[round_number]:
            finished = self._open.pop(round_number)
        return finished

    def close(self) -> list[SeatRows]:
        """The seats of every round that is still open."""
        seats = []
        for round_seats in self._open.values():
            seats += round_seats
        self._open.clear()
        return seats


def bets_stand_alone(game: Game) -> bool:
    """Whether each row can be settled by itself, with no need to know its seat's other rows."""
    if game.seats_hold_cards or game.main_bet or game.caps:
        return False
    return all(bet.name in game.opening_bets and not bet.needs for bet in game.bets.values())


def _agree(one: Round, other: Round) -> bool:
    """Whether two rows could show one seat's cards. Either may leave out some that came last."""
    for place in one.cards.keys() & other.cards.keys():
        fewer, more = sorted([one.cards[place], other.cards[place]], key=len)
        if sorted(fewer) != sorted(more[: len(fewer)]):
            return False
    return True


def _plain(choices: Sequence[str]) -> list[str]:
    return [choice.casefold() for choice in choices]
