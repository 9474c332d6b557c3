"""Counts every spin of a wheel, or every roll of some dice in order."""

from collections.abc import Collection, Sequence

import numpy as np

from certification.counting.grading import within
from certification.counting.questions import Questions
from certification.counting.tally import Tally, add_up
from rules.basics.errors import InputError
from rules.equipment.cards import Card
from rules.equipment.devices import Spot
from rules.model.game import Game
from rules.rankings.matchers import Score, Shows
from rules.rankings.values import Count

_MOST_ROLLS = 2_000_000


def count(game: Game, questions: Questions, spots: Sequence[Spot]) -> Tally | None:
    """None where there are too many. A bet must have the same chances on each of its spots."""
    faces, dice = list(game.shoe.copies), game.deals[0].cards
    if len(faces) ** dice * max(1, len(spots)) > _MOST_ROLLS:
        return None
    rolls = np.array(faces)[np.indices([len(faces)] * dice).reshape(dice, -1)]
    numbers = np.zeros(max(faces) + 1, dtype=np.int64)
    numbers[faces] = [face.rank for face in faces]
    counts = {
        Count.POINTS: numbers[rolls].sum(axis=0),
        Count.ALIKE: np.maximum.reduce([(rolls == die).sum(axis=0) for die in rolls]),
    }

    def totals(named: Collection[Card]) -> dict[int, int]:
        counts[Count.HITS] = np.isin(rolls, list(named)).sum(axis=0)
        counts[Count.MISSING] = np.asarray(sum((rolls != face).all(axis=0) for face in named))
        codes = np.zeros(rolls.shape[1], dtype=np.int64)
        for name, test in questions.tests:
            if isinstance(test, Score):
                fits = within(test, counts[test.of])
            else:
                assert isinstance(test, Shows)
                fits = np.asarray(np.isin(rolls, list(test.faces)).any(axis=0))
            codes[fits] += questions.bit((name, test))
        return add_up(codes, np.ones_like(codes))

    first, *others = [totals(spot.faces) for spot in spots] or [totals(())]
    for spot, other in zip(spots[1:], others, strict=True):
        if other != first:
            raise InputError(
                f"One bet has different chances on {spots[0].name} and on {spot.name}. "
                "Give it one set of figures, by making those separate bets."
            )
    return Tally.of_totals(questions, first)
