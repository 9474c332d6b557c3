"""What each strength of hand is worth on a whole board, and best play once the board is seen."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cached_property
from itertools import product
from typing import NamedTuple

import numpy as np

from certification.counting.card_rows import Array
from certification.counting.facts import Facts, Value
from certification.counting.grading import fits_by_strength
from certification.counting.questions import Questions
from certification.methods.board.standings import strength_tables
from certification.methods.board.shape import BoardShape
from certification.methods.staged.stages import whole_numbers
from rules.equipment.cards import RANKS
from rules.model.choices import Play
from rules.model.hands import Hand
from rules.rankings.matchers import Special


class End(NamedTuple):
    """One way to finish the play: `nets[near, column]`, and the near hands that may take it."""

    play: Play
    nets: Array
    allowed: Array


class BoardFacts:
    """The facts of each level of strength, as the near hand and as the far one.

    Levels with the same near facts share an index. Neighbours with the same far facts are a band.
    """

    def __init__(self, shape: BoardShape, questions: Questions) -> None:
        self._shape = shape
        self._questions = questions
        self.strengths = strength_tables(shape.ranking, shape.near.size)
        near, self.near_of = np.unique(self._codes(shape.near), return_inverse=True)
        far = self._codes(shape.far)
        self.band_of = np.concatenate([[0], np.cumsum(np.diff(far) != 0)])
        self._near: list[int] = near.tolist()
        bands = far[np.unique(self.band_of, return_index=True)[1]].tolist()
        signs = [questions.sign_code(shape.near.name, sign) for sign in (1, 0, -1)]
        self._columns = [band + sign for band in bands for sign in signs]

    def _codes(self, hand: Hand) -> Array:
        strengths, codes = self.strengths, np.zeros(len(self.strengths.strengths), np.int64)
        for name, test in (each for each in self._questions.tests if each[0] == hand.name):
            fits = fits_by_strength(self._shape.ranking, strengths.strengths, test)
            if isinstance(test, Special) and test.ranks:
                fits &= (strengths.ranks + RANKS.start == test.ranks).all(axis=1)
            codes[fits] += self._questions.bit((name, test))
        return codes

    def facts(self, near: int, column: int) -> Facts:
        return self._questions.decode(self._near[near] + self._columns[column])

    @cached_property
    def _possible(self) -> dict[tuple[int, int], Facts]:
        """A near hand beats only bands that start below it, and so on. The rest need no pay."""
        levels, found = np.arange(len(self.near_of)), {}
        for near, band in product(range(len(self._near)), range(len(self._columns) // 3)):
            ours, theirs = levels[self.near_of == near], levels[self.band_of == band]
            can = ours[-1] > theirs[0], np.isin(ours, theirs).any(), ours[0] < theirs[-1]
            for column in (3 * band + result for result in range(3) if can[result]):
                found[near, column] = self.facts(near, column)
        return found

    def ends(self, play: Play, value: Value) -> list[End]:
        """In order of wager. Nets are fractions."""
        last, nears = self._shape.last, map(self._questions.decode, self._near)
        offers = [[(*play, c) for c in facts.choices(last, play)] or [play] for facts in nears]
        found = []
        for end in [play, *((*play, choice) for choice in (last.by_wager if last else ()))]:
            allowed = np.array([end in offered for offered in offers])
            nets = np.full((len(offers), len(self._columns)), Fraction(0))
            for (near, column), facts in self._possible.items():
                nets[near, column] = value(facts, end) if allowed[near] else Fraction(0)
            found += [End(end, nets, allowed)] * bool(allowed.any())
        return found

    def sure_net(self, ends: Sequence[End]) -> Fraction | None:
        """Where the cards change nothing, as after a fold."""
        nets = {ends[0].nets[at] for at in self._possible}
        return nets.pop() if len(ends) == len(nets) == 1 else None


def in_whole_numbers(ends: Sequence[End]) -> tuple[list[End], int]:
    scale = whole_numbers(net for end in ends for net in end.nets.flat)
    whole = np.frompyfunc(lambda net: int(net * scale), 1, 1)
    return [end._replace(nets=whole(end.nets)) for end in ends], scale
