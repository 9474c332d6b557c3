"""The rolls on which a condition holds, and what each roll does to the table's marks."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeAlias, TypeVar, assert_never

import numpy as np

from certification.counting.card_rows import Array
from certification.counting.questions import Questions
from certification.methods.at_once import rolls
from rules.equipment.cards import Card
from rules.model.conditions import (
    AllOf,
    Always,
    AnyOf,
    Chose,
    Compares,
    Condition,
    Fouls,
    Has,
    Memory,
    Not,
    Placed,
    Qualifies,
    Recalls,
    WinsEveryPart,
    needs_set_hands,
)
from rules.model.game import Game
from rules.rankings.matchers import Matcher

# A set of ordered rolls, with one bit for each.
Rolls: TypeAlias = int
# The total that each of the game's marks holds, or None where it is not set.
Marks: TypeAlias = tuple[int | None, ...]

_Result = TypeVar("_Result")


class BetState(NamedTuple):
    """All that a bet which is up remembers."""

    # The total of its spot.
    number: int | None = None
    # The totals that it has still to collect.
    lacking: frozenset[int] = frozenset()
    in_prison: bool = False


class Moment(NamedTuple):
    """What a condition is asked of, besides the roll."""

    marks: Marks
    # The faces of the bet's spot.
    faces: tuple[Card, ...] = ()
    number: int | None = None
    in_prison: bool = False
    # The rolls after which the bet has every total that it collects.
    completing: Rolls = 0


class _Changes(NamedTuple):
    """What the rolls do to one set of marks."""

    after: list[tuple[Rolls, Marks]]
    by_name: dict[str, Rolls]


class TableRolls:
    """A game's dice or wheel with its marks, which answers each question with a set of rolls."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._rolls = rolls.EveryRoll(game)
        totals = self._rolls.points
        self.size = len(totals)
        self.every_roll: Rolls = (1 << self.size) - 1
        self.by_total = {total: _as_bits(totals == total) for total in set(totals.tolist())}
        self.fresh: Marks = (None,) * len(game.marks)
        self._places = {mark.name: place for place, mark in enumerate(game.marks)}
        self._passing: dict[tuple[Matcher, tuple[Card, ...]], Rolls] = {}
        self._changes: dict[Marks, _Changes] = {}

    def mark(self, marks: Marks, name: str) -> int | None:
        return marks[self._places[name]]

    def marks_after(self, marks: Marks) -> list[tuple[Rolls, Marks]]:
        """Each way in which a roll can leave the marks, with the rolls that do."""
        return self._changes_to(marks).after

    def passing(self, hand: str, test: Matcher, faces: tuple[Card, ...]) -> Rolls:
        """The rolls that pass a test, for a bet on these faces."""
        key = test, faces
        if key not in self._passing:
            questions = Questions((), ((hand, test),))
            self._passing[key] = _as_bits(self._rolls.codes(questions, faces) != 0)
        return self._passing[key]

    def where(self, condition: Condition, moment: Moment) -> Rolls:
        """The rolls on which a condition holds."""
        match condition:
            case Recalls():
                return self._recalled(condition, moment)
            case Has(hand, test):
                return self.passing(hand, test, moment.faces)
            case Always():
                return self.every_roll
            case Not(part):
                return self.every_roll & ~self.where(part, moment)
            case AllOf(parts):
                return self._where_all(parts, moment)
            case AnyOf(parts):
                return union(self.where(part, moment) for part in parts)
            case Fouls() | WinsEveryPart():
                raise needs_set_hands()
            case Qualifies() | Compares() | Chose() | Placed():
                raise AssertionError("A game of spins or rolls has no showdown and no choices.")
            case _:
                assert_never(condition)

    def _where_all(self, conditions: Sequence[Condition], moment: Moment) -> Rolls:
        found = self.every_roll
        for condition in conditions:
            found &= self.where(condition, moment)
            if not found:
                break
        return found

    def _recalled(self, recalls: Recalls, moment: Moment) -> Rolls:
        match recalls.memory:
            case Memory.MARK_IS_SET:
                return self._all_if(is_so=self.mark(moment.marks, recalls.name) is not None)
            case Memory.TOTALS_MARK:
                return self._totalling(self.mark(moment.marks, recalls.name))
            case Memory.CHANGE:
                return self._changes_to(moment.marks).by_name.get(recalls.name, 0)
            case Memory.HAS_NUMBER:
                return self._all_if(is_so=moment.number is not None)
            case Memory.TOTALS_ITS_NUMBER:
                return self._totalling(moment.number)
            case Memory.HAS_THEM_ALL:
                return moment.completing
            case Memory.IN_PRISON:
                return self._all_if(is_so=moment.in_prison)
            case _:
                assert_never(recalls.memory)

    def _all_if(self, *, is_so: bool) -> Rolls:
        return self.every_roll if is_so else 0

    def _totalling(self, total: int | None) -> Rolls:
        return 0 if total is None else self.by_total.get(total, 0)

    def _changes_to(self, marks: Marks) -> _Changes:
        if marks not in self._changes:
            by_name: dict[str, Rolls] = {}
            after: list[tuple[Rolls, Marks]] = [(self.every_roll, ())]
            for place in range(len(marks)):
                values = self._values_after(marks, place, by_name)
                earlier, after = after, []
                for those, first_marks in earlier:
                    for value, these in values.items():
                        if those & these:
                            after.append((those & these, (*first_marks, value)))
            self._changes[marks] = _Changes(after, by_name)
        return self._changes[marks]

    def _values_after(
        self, marks: Marks, place: int, by_name: dict[str, Rolls]
    ) -> dict[int | None, Rolls]:
        """The rolls that leave one mark at each value. Its changes are added to `by_name`."""
        values: dict[int | None, Rolls] = {None: 0}
        left = self.every_roll
        for change in self._game.marks[place].changes:
            fitting = left & self.where(change.when, Moment(marks))
            left &= ~fitting
            by_name[change.called] = by_name.get(change.called, 0) | fitting
            if not change.sets:
                values[None] |= fitting
                continue
            for total, totalling in self.by_total.items():
                values[total] = values.get(total, 0) | (fitting & totalling)
        values[marks[place]] = values.get(marks[place], 0) | left
        return values


def union(sets: Iterable[Rolls]) -> Rolls:
    found = 0
    for these in sets:
        found |= these
    return found


def add_ways(ways: dict[_Result, int], result: _Result, these: Rolls) -> None:
    """Counts some rolls towards a result. One that no roll leads to is left out."""
    if these:
        ways[result] = ways.get(result, 0) + these.bit_count()


def _as_bits(is_in_the_set: Array) -> Rolls:
    return int.from_bytes(np.packbits(is_in_the_set, bitorder="little").tobytes(), "little")
