"""The few facts on which a bet is settled, and the count of deals for each set of them."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from certification.counting.draws import Array, Draws, count_type
from certification.counting.grading import grade
from rules.cards import FULL_DECK, Card
from rules.conditions import Compares, simple_parts
from rules.errors import InputError
from rules.game import Bet, Deal, Game, Hand, Lookup
from rules.rankings.matchers import Matcher

MOST_TESTS = 60

Test = tuple[str, Matcher]


class TooLargeError(InputError):
    """No method can count this round in a reasonable time."""


class Facts(NamedTuple):
    """The tests that the hands pass, and how the showdown went: 1, 0 or -1."""

    passed: frozenset[Test]
    comparison: int


@dataclass(frozen=True)
class Questions:
    """All that some bets ask about a deal. The answers pack into an integer code."""

    hands: tuple[Hand, ...]
    tests: tuple[Test, ...]
    compared: tuple[str, str] | None

    @classmethod
    def asked_by(cls, game: Game, bets: Collection[Bet]) -> "Questions":
        tests = tuple(dict.fromkeys(test for bet in bets for test in bet.tests()))
        if len(tests) > MOST_TESTS:
            raise TooLargeError(f"A bet may have {MOST_TESTS} different lines at most.")
        rules = [rule for bet in bets for rule in bet.rules]
        parts = (part for rule in rules for part in simple_parts(rule.when))
        compared = next(((p.first, p.second) for p in parts if isinstance(p, Compares)), None)
        names = {hand for hand, _ in tests} | set(compared or ())
        names |= {rule.pays.hand for rule in rules if isinstance(rule.pays, Lookup)}
        return cls(
            tuple(hand for hand in game.hands.values() if hand.name in names), tests, compared
        )

    def grade(self, cards: Mapping[str, Array], rows: int) -> tuple[Array, dict[str, Array]]:
        """The code for the tests of the given hands, and those hands' strengths."""
        codes = np.zeros(rows, dtype=np.int64)
        strengths = {}
        for hand in (hand for hand in self.hands if hand.name in cards):
            bits = {bit: test for bit, (name, test) in enumerate(self.tests) if name == hand.name}
            strengths[hand.name], fitting = grade(hand.ranking, cards[hand.name], [*bits.values()])
            for bit, fits in zip(bits, fitting, strict=True):
                codes[fits] += 4 << bit
        return codes, strengths

    def encode(self, cards: Mapping[str, Array], rows: int) -> Array:
        codes, strengths = self.grade(cards, rows)
        if self.compared:
            first, second = self.compared
            codes += np.sign(strengths[first] - strengths[second]) % 4
        return codes

    def decode(self, code: int) -> Facts:
        passed = frozenset(test for bit, test in enumerate(self.tests) if code & 4 << bit)
        return Facts(passed, (code + 1) % 4 - 1)


def columns(deals: Iterable[Deal], places: Collection[str]) -> list[int]:
    """Where the cards of some places lie, in rows that hold these deals in order."""
    owners = [deal.to for deal in deals for _ in range(deal.cards)]
    return [column for column, owner in enumerate(owners) if owner in places]


@dataclass(frozen=True)
class Positions:
    """The ways that some deals can fall, such as all that a player sees before deciding."""

    deals: tuple[Deal, ...]
    draws: Draws

    def __len__(self) -> int:
        return len(self.draws.cards)

    def holds(self, hand: Hand) -> bool:
        return len(columns(self.deals, hand.places)) == hand.size

    def of(self, places: Collection[str]) -> Array:
        return self.draws.cards[:, columns(self.deals, places)]

    def cards(self, row: int, places: Collection[str]) -> tuple[Card, ...]:
        held = self.draws.cards[row, columns(self.deals, places)]
        return tuple(FULL_DECK[card] for card in held[::-1])


@dataclass(frozen=True)
class Tally:
    """`counts[position, n]` is the number of ways to finish the deal with `facts[n]`."""

    positions: Positions
    facts: tuple[Facts, ...]
    counts: Array

    @classmethod
    def of(cls, positions: Positions, questions: Questions, counts: Mapping[int, Array]) -> "Tally":
        codes = sorted(code for code in counts if counts[code].any())
        table = np.column_stack([counts[code] for code in codes])
        return cls(positions, tuple(map(questions.decode, codes)), table)

    def totals(self, rows: Array | slice = slice(None)) -> list[int]:
        """The number of whole deals with each set of facts, from some positions or all."""
        ways, counts = self.positions.draws.ways[rows], self.counts[rows]
        kind = count_type(int(ways.sum()) * int(counts.max(initial=0)))
        return [int(total) for total in ways.astype(kind) @ counts.astype(kind)]
