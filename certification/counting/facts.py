"""The few facts on which a bet is settled."""

from collections import Counter
from collections.abc import Callable, Collection
from fractions import Fraction
from typing import NamedTuple, TypeAlias, assert_never

from rules.model.choices import Choice, Play
from rules.model.conditions import (
    AllOf,
    Always,
    AnyOf,
    Chose,
    Compares,
    Condition,
    Has,
    Not,
    Placed,
    Qualifies,
)
from rules.model.steps import Decision
from rules.rankings.matchers import Matcher

Test: TypeAlias = tuple[str, Matcher]


class Facts(NamedTuple):
    """The tests that the hands pass, and how each pair of hands compares: 1, 0 or -1."""

    passed: frozenset[Test] = frozenset()
    signs: frozenset[tuple[str, str, int]] = frozenset()

    def without(self, hands: Collection[str]) -> "Facts":
        return Facts(
            frozenset(test for test in self.passed if test[0] not in hands),
            frozenset(each for each in self.signs if each[0] not in hands and each[1] not in hands),
        )

    def satisfy(self, condition: Condition, play: Play) -> bool:
        match condition:
            case Always():
                return True
            case Has(hand, matcher):
                return (hand, matcher) in self.passed
            case Qualifies(hand, qualifier):
                return qualifier is None or (hand, qualifier) in self.passed
            case Compares(first, second, results):
                ways = (each for n in results for each in [(first, second, n), (second, first, -n)])
                return not self.signs.isdisjoint(ways)
            case Chose(name):
                return any(name in (choice.name, choice.word) for choice in play)
            case Placed(bet):
                return bet in [choice.raises.bet for choice in play if choice.raises]
            case Not(part):
                return not self.satisfy(part, play)
            case AllOf(parts):
                return all(self.satisfy(part, play) for part in parts)
            case AnyOf(parts):
                return any(self.satisfy(part, play) for part in parts)
            case _:
                assert_never(condition)

    def choices(self, decision: Decision | None, play: Play) -> list[Choice]:
        """What may be chosen next, the smallest wager first. Empty where nothing is asked."""
        if not decision or (play and play[-1].folds) or not self.satisfy(decision.when, play):
            return []
        return [choice for choice in decision.by_wager if self.satisfy(choice.when, play)]


# The number of deals for each line of play and set of facts.
Totals: TypeAlias = Counter[tuple[Play, Facts]]
# What the player nets by them, in opening bets.
Value: TypeAlias = Callable[[Facts, Play], Fraction]
