"""Counts every spin of a wheel, or every roll of some dice in order."""

from collections import Counter
from collections.abc import Sequence
from typing import TypeAlias, assert_never

import numpy as np

from certification.counting.card_rows import Array
from certification.counting.errors import TooLargeError
from certification.counting.grading import within
from certification.counting.questions import Questions
from certification.counting.tally import Tally, add_up
from rules.basics.errors import InputError
from rules.equipment.cards import Card
from rules.equipment.devices import Spot
from rules.model.conditions import Condition
from rules.model.game import Game
from rules.rankings.matchers import AtLeast, Matcher, OfClass, Score, Shows, Special
from rules.rankings.values import Count

_MOST_ROLLS = 2_000_000

# A code of facts for each of several bets.
Codes: TypeAlias = tuple[int, ...]


def can_count(game: Game, spots: Sequence[Spot]) -> bool:
    """Whether the rolls are few enough to be gone through once for each spot."""
    rolls: int = game.shoe.size ** game.deals[0].cards
    return rolls * max(1, len(spots)) <= _MOST_ROLLS


def count(game: Game, questions: Questions, spots: Sequence[Spot]) -> Tally:
    """Counts a bet on each of its spots, on all of which it must have the same chances."""
    rolls = EveryRoll(game)
    if not spots:
        return Tally.of_totals(questions, rolls.totals(questions, ()))
    first, *others = spots
    totals = rolls.totals(questions, first.numbers)
    for spot in others:
        if rolls.totals(questions, spot.numbers) != totals:
            raise InputError(
                f"One bet has different chances on {first.name} and on {spot.name}. "
                "Give it one set of figures, by making those separate bets."
            )
    return Tally.of_totals(questions, totals)


def count_together(game: Game, asked: Sequence[tuple[Questions, Spot | None]]) -> Counter[Codes]:
    """The number of rolls with each set of codes, for several bets that are each on one spot."""
    if not can_count(game, [spot for _, spot in asked if spot]):
        raise TooLargeError("A shared bet has too many rolls to count.")
    rolls = EveryRoll(game)
    codes = [rolls.codes(questions, spot.numbers if spot else ()) for questions, spot in asked]
    distinct, ways = np.unique(np.column_stack(codes), axis=0, return_counts=True)
    return Counter(dict(zip(map(tuple, distinct.tolist()), ways.tolist(), strict=True)))


class EveryRoll:
    """Every ordered roll of the dice that can end a round. A wheel is one die.

    Where some rolls are made again, the last is as likely to be any of the others.
    """

    def __init__(self, game: Game) -> None:
        faces = game.shoe.contents
        dice = game.deals[0].cards
        every_roll = np.indices([len(faces)] * dice).reshape(dice, -1)
        # The face that shows, by [die, roll].
        self._shown = np.array(faces)[every_roll]
        number_on = np.zeros(max(faces) + 1, dtype=np.int64)
        number_on[faces] = [face.rank for face in faces]
        self.points = number_on[self._shown].sum(axis=0)
        like_each_die = [(self._shown == die).sum(axis=0) for die in self._shown]
        self._most_alike = np.maximum.reduce(like_each_die)
        if game.goes_again:
            self._keep_only(game, game.deals[0].until)

    def _keep_only(self, game: Game, until: Condition) -> None:
        questions = Questions.about(game, [until])
        codes = self.codes(questions, ())
        distinct = np.unique(codes).tolist()
        ending = [code for code in distinct if questions.decode(code).satisfy(until, ())]
        kept = np.isin(codes, ending)
        self._shown = self._shown[:, kept]
        self.points = self.points[kept]
        self._most_alike = self._most_alike[kept]

    def totals(self, questions: Questions, named: Sequence[Card]) -> dict[int, int]:
        """The number of rolls with each code of facts, for a bet on the `named` faces."""
        codes = self.codes(questions, named)
        return add_up(codes, np.ones_like(codes))

    def codes(self, questions: Questions, named: Sequence[Card]) -> Array:
        """The code of facts of each roll, for a bet on the `named` faces."""
        missing = np.zeros_like(self.points)
        for face in set(named):
            dice_showing = (self._shown == face).sum(axis=0)
            missing += np.maximum(named.count(face) - dice_showing, 0)
        counts = {
            Count.POINTS: self.points,
            Count.ALIKE: self._most_alike,
            Count.HITS: np.isin(self._shown, list(named)).sum(axis=0),
            Count.MISSING: missing,
        }
        codes: Array = np.zeros_like(self.points)
        for hand, test in questions.tests:
            codes[self._passing(test, counts)] += questions.bit((hand, test))
        return codes

    def _passing(self, test: Matcher, counts: dict[Count, Array]) -> Array:
        """For each roll, whether it passes a test. `counts` have a number for each roll."""
        match test:
            case Score():
                return within(test, counts[test.of])
            case Shows():
                return np.asarray(np.isin(self._shown, list(test.faces)).any(axis=0))
            case OfClass() | AtLeast() | Special():
                raise AssertionError("The loader lets only cards make such a hand.")
            case _:
                assert_never(test)
