"""The question on settling a full table, bet by bet and in the house's order."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import groupby

from rules.basics.errors import InputError
from rules.basics.words import listing
from rules.model.game import Game
from rules.referee.settlement import Settlement
from trainer.questions.base import BETWEEN_PARTS, IncompleteAnswerError, Marking, Question
from trainer.questions.scene import Scene
from trainer.questions.settling.entries import in_words
from trainer.questions.settling.marking import mark_bets_given, mark_seats
from trainer.questions.settling.order import (
    Action,
    clears_losers_first,
    right_actions,
    wrong_order,
)
from trainer.questions.settling.reading import SeatReading, clauses_in
from trainer.questions.settling.seat import ANYTHING_MORE, could_win_extra, example_for, on_prizes
from trainer.questions.table import TableQuestion

# "seat 4", "4:" or "4 ante", at the start of a clause.
_SEAT = re.compile(r"seat ?([0-9]+) ?[:=]? ?|([0-9]) ?[:=] ?|([0-9]) (?=\S)")
_BEFORE_A_SEAT = re.compile(r"(?=\bseat ?[0-9])", re.IGNORECASE)
# The "2:" of "4: ante lose 2: ante 25", where nothing parts one seat from the next.
_SEAT_IN_A_CLAUSE = re.compile(r"(?<=[ ,])[0-9] ?:")


@dataclass(frozen=True)
class SettleTableQuestion(Question):
    """Asks for every bet of every seat to be taken, pushed or paid, in the right order."""

    skill = "settle-table"
    par = 90

    # By number, in the order in which the house settles them.
    seats: Mapping[int, Settlement]
    chips_only: bool = False

    @property
    def _game(self) -> Game:
        return next(iter(self.seats.values())).game

    @property
    def _table(self) -> TableQuestion:
        """The same table as it is asked for nets, which knows its cards and its order of seats."""
        if self._game.turn:
            from trainer.questions.turns.table import TurnTableQuestion

            return TurnTableQuestion(self.topic, self.seats)
        return TableQuestion(self.topic, self.seats)

    @property
    def prompt(self) -> str:
        if clears_losers_first(self._game):
            task = "Take the losing bets at every seat, and then pay in the house's order."
        elif self._game.turn:
            task = "Settle each bet, seat by seat in the house's order, with bust seats first."
        else:
            task = "Take, push or pay each bet, seat by seat in the house's order."
        seat = min(self.seats)
        example = example_for(self.seats[seat], f"{seat}: ")
        has_more = any(map(could_win_extra, self.seats.values())) or self._game.envy_bets
        named = "every bet and extra win" if has_more else "every bet"
        prizes = on_prizes(self._game.bets.values())
        return f"{task} Seat 1 is on the dealer's left. Name {named}: {example}.{prizes}"

    @property
    def scene(self) -> Scene:
        if self._game.seats_hold_cards:
            scene = self._table.scene
        else:
            seats = {}
            for seat, dealt in sorted(self.seats.items()):
                seats[seat] = replace(Scene.of(dealt), cards={})
            scene = Scene(self.seats[min(self.seats)].round.cards, seats=seats)
        chips_only = self.chips_only
        drawn = {seat: replace(lies, chips_only=chips_only) for seat, lies in scene.seats.items()}
        return replace(scene, seats=drawn, chips_only=chips_only).with_one_meter()

    @property
    def _visits(self) -> list[tuple[int, list[Action]]]:
        """Each time that the dealer comes to a seat, and what is done there."""
        by_seat = groupby(right_actions(self._game, self.seats), key=lambda action: action.seat)
        return [(seat, list(actions)) for seat, actions in by_seat]

    @property
    def expected(self) -> str:
        parts = []
        for seat, actions in self._visits:
            parts.append(f"{seat}: {', '.join(action.entry.as_typed for action in actions)}")
        return BETWEEN_PARTS.join(parts)

    @property
    def solution(self) -> str:
        return "; ".join(self.visits_in_words)

    @property
    def visits_in_words(self) -> list[str]:
        """What is done each time that the dealer comes to a seat."""
        parts = []
        for seat, actions in self._visits:
            done = listing(in_words(self.seats[seat], action.entry) for action in actions)
            parts.append(f"at seat {seat} {done}")
        return parts

    @property
    def working(self) -> Mapping[str, Settlement]:
        return self._table.working

    def mark(self, answer: str) -> Marking:
        reading = _TableReading(self.seats, answer)
        if waiting := reading.waiting():
            warning = " (this list is no guide to the order)" if len(waiting) > 1 else ""
            message = f"Still to settle{warning}: {'; '.join(waiting)}."
            if reading.seat is None:
                raise InputError(message)
            raise IncompleteAnswerError(message, reading.settled())
        out_of_order = wrong_order(self._game, self._table, reading.actions())
        seats: dict[int | None, SeatReading] = {}
        for seat, seat_reading in reading.seats.items():
            seats[seat] = seat_reading
        return mark_seats(seats, chips_only=self.chips_only, out_of_order=out_of_order)

    def mark_unfinished(self, pieces: str) -> Marking:
        seats: dict[int | None, SeatReading] = {}
        for seat, reading in _TableReading(self.seats, pieces).seats.items():
            seats[seat] = reading
        return mark_bets_given(seats, chips_only=self.chips_only)

    def seat_in_hand(self, answer: str) -> int | None:
        reading = _TableReading(self.seats, "")
        with suppress(InputError):
            reading.read_on(answer)
        return reading.seat if reading.seat in self.seats else None

    def last_call(self, earlier: str, piece: str) -> str | None:
        """One who gives the last seat a bet to a line must have the chance to add a bonus."""
        whole = _TableReading(self.seats, earlier + BETWEEN_PARTS + piece)
        if not clauses_in(piece) or whole.seat is None:
            return None
        came_in_pieces = _TableReading(self.seats, earlier).seats[whole.seat].given
        if came_in_pieces and whole.seats[whole.seat].has_unnamed_bonus:
            return ANYTHING_MORE
        return None


class _TableReading:
    """What an answer says of each seat. A clause with no seat is about the last one named."""

    def __init__(self, seats: Mapping[int, Settlement], answer: str) -> None:
        self.seats = {seat: SeatReading(dealt) for seat, dealt in seats.items()}
        # The seat that was named last.
        self.seat: int | None = None
        # Each bet's seat and name, in the order in which they were first given.
        self._order: dict[tuple[int, str], None] = {}
        self.read_on(answer)

    def read_on(self, answer: str) -> None:
        for clause in clauses_in(_BEFORE_A_SEAT.sub(";", answer)):
            self._read(clause)
        self._leave_seat()

    def waiting(self) -> list[str]:
        """What is left, by the seats' numbers, since the house's order is being asked."""
        parts = []
        for seat, reading in sorted(self.seats.items()):
            if reading.waiting and reading.given:
                parts.append(f"{reading.waiting_in_words} at seat {seat}")
            elif reading.waiting:
                parts.append(f"seat {seat}")
        return parts

    def settled(self) -> list[int]:
        """The seats that need nothing more. The one in hand may still be given a bonus."""
        seats = []
        for seat, reading in self.seats.items():
            may_get_more = seat == self.seat and reading.has_unnamed_bonus
            if not reading.waiting and not may_get_more:
                seats.append(seat)
        return seats

    def actions(self) -> list[Action]:
        actions = []
        for seat, name in self._order:
            reading = self.seats[seat]
            for entry in reading.entries:
                if entry.name == name:
                    actions.append(Action(seat, entry, reading.given[name]))
        return actions

    def _read(self, clause: str) -> None:
        is_a_bet = self.seat is not None and self.seats[self.seat].names.begin(clause)
        if not is_a_bet and (named := _SEAT.match(clause)):
            self._leave_seat()
            self.seat = int(named[1] or named[2] or named[3])
            clause = clause[named.end() :]
        if self.seat is None:
            seat = min(self.seats)
            example = example_for(self.seats[seat].dealt, f"{seat}: ")
            raise InputError(f"Give the seat and then its bets, as in {example}.")
        if self.seat not in self.seats:
            raise InputError(f"Seat {self.seat} is empty.")
        reading = self.seats[self.seat]
        next_seat = _SEAT_IN_A_CLAUSE.search(reading.names.blanked_out(clause))
        stop = next_seat.start() if next_seat else len(clause)
        if own := clause[:stop].rstrip(" ,"):
            reading.read(own)
            self._note_order(self.seat)
        if next_seat:
            self._read(clause[stop:])

    def _leave_seat(self) -> None:
        if self.seat is not None:
            self.seats[self.seat].place_unnamed()
            self._note_order(self.seat)

    def _note_order(self, seat: int) -> None:
        for name in self.seats[seat].given:
            self._order.setdefault((seat, name))
