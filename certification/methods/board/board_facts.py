"""The facts of a showdown on a whole board, and what each way to finish the play nets by them.

The tests that a hand passes follow from its standing, so standings are merged before any pay is
looked at:

- A group is all the standings at which the player's hand passes the same tests.
- A band is a stretch of neighbouring standings at which the rival's hand passes the same tests,
  such as all that are too weak to qualify. It has no gaps, so that a hand outside it beats the
  whole band or loses to the whole band.

The facts of a deal are then fixed by the player's group, the rival's band, and whether the player
wins, ties or loses. The last two together are a result column.
"""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import cached_property
from itertools import product
from typing import NamedTuple

import numpy as np

from certification.counting.card_rows import Array
from certification.counting.facts import Facts, Value
from certification.counting.grading import fits_by_strength
from certification.counting.questions import Questions
from certification.methods.board.shape import BoardShape
from certification.methods.board.standings import standings_of
from certification.methods.compiled.results import LOSS, RESULT_COUNT, TIE, WIN, result_column
from certification.methods.scaling import common_denominator
from rules.equipment.cards import RANKS
from rules.model.choices import Play
from rules.model.conditions import EQUAL, STRONGER, WEAKER
from rules.model.hands import Hand
from rules.rankings.matchers import Special

_SIGN_OF_RESULT = {WIN: STRONGER, TIE: EQUAL, LOSS: WEAKER}


class Finish(NamedTuple):
    """One way to finish a line of play: by a choice at the last decision, or by not being asked."""

    # The whole line, with that choice.
    play: Play
    # [group, result column]: the player's net, as a fraction. It is 0 where it cannot come about.
    nets: Array
    # [group]: whether a hand of that group may finish in this way.
    allowed: Array

    def whole_nets(self, scale: int) -> Array:
        """The nets as Python's integers, times a scale that makes them all whole."""
        scaled = [int(net * scale) for net in self.nets.flat]
        return np.array(scaled, dtype=object).reshape(self.nets.shape)


def common_scale(finishes: Iterable[Finish]) -> int:
    """The smallest multiplier that turns all these finishes' nets into whole numbers."""
    return common_denominator(net for finish in finishes for net in finish.nets.flat)


class BoardFacts:
    """The groups and bands that some questions make of the standings, and the facts of each."""

    def __init__(self, shape: BoardShape, questions: Questions) -> None:
        self._shape = shape
        self._questions = questions
        self.standings = standings_of(shape.ranking, shape.player_hand.size)

        # `group_of` and `band_of` are both [standing].
        group_codes, self.group_of = np.unique(self._codes(shape.player_hand), return_inverse=True)
        self._group_codes: list[int] = group_codes.tolist()

        rival_codes = self._codes(shape.rival_hand)
        starts_a_band = np.concatenate([[True], np.diff(rival_codes) != 0])
        self.band_of = np.cumsum(starts_a_band) - 1
        self._band_codes: list[int] = rival_codes[starts_a_band].tolist()

    @property
    def column_count(self) -> int:
        return len(self._band_codes) * RESULT_COUNT

    def facts(self, group: int, column: int) -> Facts:
        """The facts of a deal in which the player's hand is of this group."""
        band, result = divmod(column, RESULT_COUNT)
        player = self._shape.player_hand.name
        sign_code = self._questions.sign_code(player, _SIGN_OF_RESULT[result])
        return self._questions.decode(self._group_codes[group] + self._band_codes[band] + sign_code)

    def finishes(self, play: Play, value: Value) -> list[Finish]:
        """The ways to finish a line of play that some hand may take, the smallest wager first."""
        candidates = [play]
        if self._shape.last:
            candidates += [(*play, choice) for choice in self._shape.last.by_wager]
        open_by_group = [self._open_lines(code, play) for code in self._group_codes]
        finishes = []
        for line in candidates:
            allowed = np.array([line in open_lines for open_lines in open_by_group])
            if allowed.any():
                finishes.append(Finish(line, self._nets(line, allowed, value), allowed))
        return finishes

    def sure_net(self, finishes: Sequence[Finish]) -> Fraction | None:
        """The net where the cards change nothing, as after a fold, and otherwise None."""
        if len(finishes) != 1:
            return None
        nets: set[Fraction] = {finishes[0].nets[cell] for cell in self._possible_facts}
        if len(nets) != 1:
            return None
        return nets.pop()

    def _codes(self, hand: Hand) -> Array:
        """For each standing, the code of the tests that this hand passes there."""
        standings = self.standings
        codes = np.zeros(len(standings.strengths), np.int64)
        for name, matcher in self._questions.tests:
            if name != hand.name:
                continue
            fits = fits_by_strength(self._shape.ranking, standings.strengths, matcher)
            if isinstance(matcher, Special) and matcher.ranks:
                fits &= (standings.ranks + RANKS.start == matcher.ranks).all(axis=1)
            codes[fits] += self._questions.bit((name, matcher))
        return codes

    def _open_lines(self, group_code: int, play: Play) -> list[Play]:
        """The whole lines that a hand of one group can make of the play so far."""
        choices = self._questions.decode(group_code).choices(self._shape.last, play)
        if not choices:
            return [play]
        return [(*play, choice) for choice in choices]

    def _nets(self, line: Play, allowed: Array, value: Value) -> Array:
        nets = np.full((len(self._group_codes), self.column_count), Fraction(0))
        for (group, column), facts in self._possible_facts.items():
            if allowed[group]:
                nets[group, column] = value(facts, line)
        return nets

    @cached_property
    def _possible_facts(self) -> dict[tuple[int, int], Facts]:
        """The facts of each group and result column that the order of standings allows.

        The rules need have no pay for the others, such as a flush that loses to a pair.
        """
        possible = {}
        for group, band in product(range(len(self._group_codes)), range(len(self._band_codes))):
            player_standings = np.flatnonzero(self.group_of == group)
            rival_standings = np.flatnonzero(self.band_of == band)
            for result in _possible_results(player_standings, rival_standings):
                column = result_column(band, result)
                possible[group, column] = self.facts(group, column)
        return possible


def _possible_results(player_standings: Array, rival_standings: Array) -> list[int]:
    """The results that hands of these standings can have. Both lists are in rising order."""
    results = []
    if player_standings[-1] > rival_standings[0]:
        results.append(WIN)
    if np.isin(player_standings, rival_standings).any():
        results.append(TIE)
    if player_standings[0] < rival_standings[-1]:
        results.append(LOSS)
    return results
