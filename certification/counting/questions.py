"""The questions that find out the facts of a deal."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from certification.counting.card_rows import Array
from certification.counting.errors import TooLargeError
from certification.counting.facts import Facts, Test
from certification.counting.grading import grade
from certification.counting.positions import columns
from rules.model.bets import Bet, Lookup
from rules.model.conditions import (
    Compares,
    Condition,
    hands_in,
    simple_parts,
    tests_in,
)
from rules.model.game import Game
from rules.model.hands import Hand, Showdown
from rules.model.steps import Deal
from rules.rankings.matchers import Score, is_lead

_CODE_BITS = 62


@dataclass(frozen=True)
class Questions:
    """All that some rules ask about a deal.

    The answers pack into an integer code: two bits for each comparison, and one for each test.
    """

    hands: tuple[Hand, ...]
    tests: tuple[Test, ...]
    compared: tuple[tuple[str, str], ...] = ()
    showdown: Showdown | None = None

    @classmethod
    def about(
        cls, game: Game, conditions: Iterable[Condition], lookups: Iterable[Lookup] = ()
    ) -> "Questions":
        conditions, lookups = list(conditions), list(lookups)
        listed = ((each.hand, line.matcher) for each in lookups for line in each.table.lines)
        tests = tuple(dict.fromkeys([*tests_in(conditions), *listed]))
        parts = simple_parts(conditions)
        pairs = ((part.first, part.second) for part in parts if isinstance(part, Compares))
        compared = tuple(sorted({(min(pair), max(pair)) for pair in pairs}))
        if len(tests) + 2 * len(compared) > _CODE_BITS:
            raise TooLargeError(f"A bet may have {_CODE_BITS - 2} different lines at most.")
        names = {*hands_in(conditions), *(lookup.hand for lookup in lookups)}
        if game.showdown and any(is_lead(test) for _, test in tests):
            names |= {game.showdown.first, game.showdown.second}
        hands = tuple(hand for hand in game.hands.values() if hand.name in names)
        return cls(hands, tests, compared, game.showdown)

    @classmethod
    def asked_by(cls, game: Game, bets: Iterable[Bet], *more: Condition) -> "Questions":
        rules = [rule for bet in bets for rule in bet.rules]
        lookups = (rule.pays for rule in rules if isinstance(rule.pays, Lookup))
        return cls.about(game, [*(rule.when for rule in rules), *more], lookups)

    @property
    def are_of_single_hands(self) -> bool:
        """Whether hands can be graded apart, and then compared in one way at most."""
        return len(self.compared) <= 1 and not any(is_lead(test) for _, test in self.tests)

    def bit(self, test: Test) -> int:
        return 1 << 2 * len(self.compared) + self.tests.index(test)

    def sign_code(self, stronger: str, sign: int) -> int:
        """For the one comparison, where `sign` is as that hand sees it."""
        return sum((sign if first == stronger else -sign) % 4 for first, _ in self.compared)

    def grade(self, cards: Mapping[str, Array], rows: int) -> tuple[Array, dict[str, Array]]:
        """The code for the tests of the given hands, and those hands' strengths."""
        codes, strengths = np.zeros(rows, dtype=np.int64), {}
        for hand in (hand for hand in self.hands if hand.name in cards):
            own = [t for t in self.tests if t[0] == hand.name and not is_lead(t[1])]
            strengths[hand.name], fitting = grade(hand, cards[hand.name], [t[1] for t in own])
            for test, fits in zip(own, fitting, strict=True):
                codes[fits] += self.bit(test)
        return codes, strengths

    def encode(self, deals: Sequence[Deal], rows: Array) -> Array:
        cards = {hand.name: rows[:, columns(deals, hand.takes)] for hand in self.hands}
        codes, strengths = self.grade(cards, len(rows))
        for at, (first, second) in enumerate(self.compared):
            codes += np.sign(strengths[first] - strengths[second]) % 4 * 4**at
        for name, test in self.tests:
            if isinstance(test, Score) and is_lead(test) and self.showdown:
                lead = strengths[name] - strengths[self.showdown.rival(name) or name]
                codes[(test.low <= lead) & (lead <= test.high)] += self.bit((name, test))
        return codes

    def decode(self, code: int) -> Facts:
        signs = ((*pair, (code // 4**at + 1) % 4 - 1) for at, pair in enumerate(self.compared))
        return Facts(frozenset(t for t in self.tests if code & self.bit(t)), frozenset(signs))

    def code_of(self, facts: Facts) -> int:
        signs = (n % 4 * 4 ** self.compared.index((one, other)) for one, other, n in facts.signs)
        return sum(signs) + sum(map(self.bit, facts.passed))
