"""The questions that some rules ask of a deal, and the answers for many deals at once.

So that they fit in an array, the answers for one deal are packed into an integer, its code. From
the lowest bit up, a code has:

- two bits for each pair of hands that is compared: 01 if the first is stronger, 00 if they are
  equal, and 11 if the first is weaker. That is the sign, 1, 0 or -1, in two's complement;
- one bit for each test, which is set if the hand passes it.

No two answers share a bit, so codes that were found for different hands can be added together.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from certification.counting.card_rows import Array, OneOrMany
from certification.counting.errors import TooLargeError
from certification.counting.facts import Facts, HandComparison, Test
from certification.counting.grading import grade, within
from certification.counting.positions import columns
from rules.model.bets import Bet, Lookup
from rules.model.conditions import (
    WEAKER,
    Compares,
    Condition,
    WinsEveryPart,
    hands_in,
    simple_parts,
    tests_in,
)
from rules.model.game import Game
from rules.model.hands import Hand, Showdown
from rules.model.steps import Deal
from rules.rankings.matchers import Score, is_lead

# The bits that a code may use, in a signed integer of 64.
_CODE_BITS = 62
_SIGN_BITS = 2
_SIGN_MASK = 0b11
_WEAKER_BITS = 0b11


class Answers(NamedTuple):
    """What grading tells of some hands, before any of them are compared."""

    # [row]: a code that has only the bits of these hands' tests.
    codes: Array
    # For each hand by name, [row]: its strength.
    strengths: dict[str, Array]


@dataclass(frozen=True)
class Questions:
    """All that some rules ask about a deal."""

    # Every hand that is tested or compared, in the game's order.
    hands: tuple[Hand, ...]
    tests: tuple[Test, ...]
    # The names of each two hands that are compared, in alphabetical order.
    compared: tuple[tuple[str, str], ...] = ()
    # It says which hand a lead, such as "wins by 4", is measured against.
    showdown: Showdown | None = None

    @classmethod
    def about(
        cls, game: Game, conditions: Iterable[Condition], lookups: Iterable[Lookup] = ()
    ) -> "Questions":
        """What must be known to judge these conditions and to look in these paytables."""
        conditions = list(conditions)
        lookups = list(lookups)
        tests = _distinct_tests(conditions, lookups)
        compared = _compared_pairs(conditions)
        if len(tests) + _SIGN_BITS * len(compared) > _CODE_BITS:
            most_lines = _CODE_BITS - _SIGN_BITS
            raise TooLargeError(f"A bet may have {most_lines} different lines at most.")
        names = set(hands_in(conditions))
        names.update(lookup.hand for lookup in lookups)
        if game.showdown and _any_lead(tests):
            names.update([game.showdown.first, game.showdown.second])
        hands = tuple(hand for hand in game.hands.values() if hand.name in names)
        return cls(hands, tests, compared, game.showdown)

    @classmethod
    def asked_by(cls, game: Game, bets: Iterable[Bet], *more: Condition) -> "Questions":
        """What must be known to settle these bets, and to judge any more conditions."""
        conditions = []
        lookups = []
        for bet in bets:
            for rule in bet.rules:
                conditions.append(rule.when)
                if isinstance(rule.pays, Lookup):
                    lookups.append(rule.pays)
            if bet.envy:
                lookups.append(bet.envy.lookup)
        return cls.about(game, [*conditions, *more], lookups)

    @property
    def are_of_single_hands(self) -> bool:
        """Whether hands can be graded apart, and then compared in one way at most."""
        return len(self.compared) <= 1 and not _any_lead(self.tests)

    def bit(self, test: Test) -> int:
        """What passing this test adds to a code."""
        first_test_bit = _SIGN_BITS * len(self.compared)
        return 1 << (first_test_bit + self.tests.index(test))

    def sign_code(self, hand: str, sign: int) -> int:
        """What it adds to a code that this hand is stronger (1), equal (0) or weaker (-1).

        This is for questions that make one comparison at most.
        """
        if not self.compared:
            return 0
        first, _ = self.compared[0]
        if hand == first:
            return _packed_sign(sign, 0)
        return _packed_sign(-sign, 0)

    def grade(self, cards: Mapping[str, Array], rows: int) -> Answers:
        """Makes the tests that look at one hand alone, for those hands whose cards are given.

        `cards` has an array for each hand by name, [row, column], with this many rows.
        """
        codes = np.zeros(rows, dtype=np.int64)
        strengths = {}
        for hand in self.hands:
            if hand.name not in cards:
                continue
            matchers = []
            for name, matcher in self.tests:
                if name == hand.name and not is_lead(matcher):
                    matchers.append(matcher)
            grades = grade(hand, cards[hand.name], matchers)
            strengths[hand.name] = grades.strengths
            for matcher, fits in zip(matchers, grades.fits, strict=True):
                codes[fits] += self.bit((hand.name, matcher))
        return Answers(codes, strengths)

    def encode(self, deals: Sequence[Deal], rows: Array) -> Array:
        """The whole code of each of `rows`, which is [row, column] and holds these deals."""
        cards = {hand.name: rows[:, columns(deals, hand.takes)] for hand in self.hands}
        codes, strengths = self.grade(cards, len(rows))
        for place, (first, second) in enumerate(self.compared):
            signs: Array = np.sign(strengths[first] - strengths[second])
            codes += _packed_sign(signs, place)
        for name, matcher in self.tests:
            if isinstance(matcher, Score) and is_lead(matcher) and self.showdown:
                rival = self.showdown.rival(name)
                if rival is None:
                    # A hand outside the showdown leads by nothing.
                    rival = name
                lead = strengths[name] - strengths[rival]
                codes[within(matcher, lead)] += self.bit((name, matcher))
        return codes

    def decode(self, code: int) -> Facts:
        """The facts that a code stands for."""
        passed = [test for test in self.tests if code & self.bit(test)]
        signs = []
        for place, (first, second) in enumerate(self.compared):
            signs.append(HandComparison(first, second, _unpacked_sign(code, place)))
        return Facts(frozenset(passed), frozenset(signs))

    def code_of(self, facts: Facts) -> int:
        """The code that stands for these facts."""
        code = 0
        for first, second, sign in facts.signs:
            code += _packed_sign(sign, self.compared.index((first, second)))
        for test in facts.passed:
            code += self.bit(test)
        return code


def _packed_sign(sign: OneOrMany, place: int) -> OneOrMany:
    """What a sign adds to a code, for the comparison at this place among those that are made."""
    return (sign & _SIGN_MASK) << (_SIGN_BITS * place)


def _unpacked_sign(code: int, place: int) -> int:
    bits = (code >> (_SIGN_BITS * place)) & _SIGN_MASK
    return WEAKER if bits == _WEAKER_BITS else bits


def _distinct_tests(conditions: Sequence[Condition], lookups: Sequence[Lookup]) -> tuple[Test, ...]:
    tests = list(tests_in(conditions))
    for lookup in lookups:
        for line in lookup.table.lines:
            tests.append((lookup.hand, line.matcher))
    return tuple(dict.fromkeys(tests))


def _compared_pairs(conditions: Sequence[Condition]) -> tuple[tuple[str, str], ...]:
    pairs = set()
    for part in simple_parts(conditions):
        if isinstance(part, Compares):
            first, second = sorted([part.first, part.second])
            pairs.add((first, second))
        elif isinstance(part, WinsEveryPart):
            first, second = sorted([part.hand, part.rival])
            pairs.add((first, second))
    return tuple(sorted(pairs))


def _any_lead(tests: Iterable[Test]) -> bool:
    return any(is_lead(matcher) for _, matcher in tests)
