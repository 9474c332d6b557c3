"""The few facts on which a bet is settled.

Deals with the same facts settle in the same way, whatever their cards. So the analyser counts the
deals that have each set of facts, and prices each set once.
"""

from collections import Counter
from collections.abc import Callable, Collection, Mapping
from fractions import Fraction
from typing import NamedTuple, TypeAlias, assert_never

from rules.model.bets import Bet, Line, Lookup, Rule
from rules.model.choices import Choice, Play
from rules.model.conditions import (
    STRONGER,
    AllOf,
    Always,
    AnyOf,
    Chose,
    Compares,
    Condition,
    Fouls,
    Has,
    Not,
    Placed,
    Qualifies,
    Recalls,
    WinsEveryPart,
    needs_a_run,
)
from rules.model.game import Game
from rules.model.steps import Decision, Draw
from rules.rankings.matchers import Matcher

# The name of a hand, and something that a rule asks of it, such as "flush or better".
Test: TypeAlias = tuple[str, Matcher]


class HandComparison(NamedTuple):
    """The way in which two named hands compare."""

    first: str
    second: str
    # Whether the first is STRONGER (1), EQUAL (0) or WEAKER (-1). Of two hands that are set in
    # parts, the stronger is one that wins every part, and otherwise they count as equal.
    sign: int

    @classmethod
    def of(cls, strengths: Mapping[str, int]) -> "HandComparison":
        """Two hands by name, put in the alphabetical order in which questions list them."""
        first, second = sorted(strengths)
        lead = strengths[first] - strengths[second]
        return cls(first, second, (lead > 0) - (lead < 0))


class Facts(NamedTuple):
    """All that the rules need to know of one deal."""

    # The tests that the hands pass. Any other test that was asked has failed.
    passed: frozenset[Test] = frozenset()
    # One for each pair of hands that the rules compare.
    signs: frozenset[HandComparison] = frozenset()
    # For a bet that lasts, the place of the rule that settled it, since that turned on earlier
    # rolls too. The tests are then those of the lines of that rule's paytable.
    rule: int | None = None
    # The hand that was set foul. Best play never is, so no count of a whole game has this.
    fouled: str | None = None

    def satisfy(self, condition: Condition, play: Play) -> bool:  # noqa: C901 (one case for each kind)
        """Whether a condition holds for a deal with these facts, after these choices."""
        match condition:
            case Always():
                return True
            case Has(hand, matcher):
                return (hand, matcher) in self.passed
            case Qualifies(hand, qualifier):
                return qualifier is None or (hand, qualifier) in self.passed
            case Compares(first, second, results):
                return self._sign(first, second) in results
            case Chose(name):
                return any(name in (choice.name, choice.word) for choice in play)
            case Recalls():
                raise needs_a_run()
            case Fouls(hand):
                return self.fouled == hand
            case WinsEveryPart(hand, rival):
                return self._sign(hand, rival) == STRONGER
            case Placed(bet):
                return any(bet in choice.bets_placed for choice in play)
            case Not(part):
                return not self.satisfy(part, play)
            case AllOf(parts):
                return all(self.satisfy(part, play) for part in parts)
            case AnyOf(parts):
                return any(self.satisfy(part, play) for part in parts)
            case _:
                assert_never(condition)

    def of_dealt_hands(self, game: Game, play: Play) -> "Facts":
        """These facts, less those of any hand whose cards this line of play never brings."""
        undealt = [deal for deal in game.deals if not self.satisfy(deal.when, play)]
        if not undealt:
            return self
        hands = game.hands.values()
        return self._without([hand.name for hand in hands if any(map(hand.takes, undealt))])

    def rule_that_fits(self, bet: Bet, play: Play) -> Rule | None:
        """The first of a bet's rules whose condition holds."""
        for rule in bet.rules:
            if self.satisfy(rule.when, play):
                return rule
        return None

    def line_paid(self, lookup: Lookup) -> Line | None:
        """The first line of a paytable that its hand fits."""
        for line in lookup.table.lines:
            if (lookup.hand, line.matcher) in self.passed:
                return line
        return None

    def call_for(self, draw: Draw, play: Play) -> bool:
        """Whether a hand draws, by the first line of its table that fits. With none, it stands."""
        for rule in draw.rules:
            if self.satisfy(rule.when, play):
                return (draw.to, rule.on) in self.passed
        return False

    def choices(self, decision: Decision | None, play: Play) -> list[Choice]:
        """What may be chosen next, the smallest wager first. Empty where nothing is asked."""
        has_folded = bool(play) and play[-1].folds
        if decision is None or has_folded:
            return []
        if not self.satisfy(decision.when, play):
            return []
        return [choice for choice in decision.by_wager if self.satisfy(choice.when, play)]

    def _without(self, hands: Collection[str]) -> "Facts":
        """These facts, less all that concern the named hands."""
        passed = [(hand, matcher) for hand, matcher in self.passed if hand not in hands]
        signs = []
        for comparison in self.signs:
            if comparison.first not in hands and comparison.second not in hands:
                signs.append(comparison)
        return Facts(frozenset(passed), frozenset(signs))

    def _sign(self, hand: str, rival: str) -> int | None:
        """How a hand compares with another, or None if these facts do not say."""
        for first, second, sign in self.signs:
            if first == hand and second == rival:
                return sign
            if first == rival and second == hand:
                return -sign
        return None


# The facts of a bet that no rule settled, since the bet in front of it came down first.
HANDED_BACK = Facts(rule=-1)

# The number of deals for each line of play and set of facts.
Totals: TypeAlias = Counter[tuple[Play, Facts]]
# What the player nets by a set of facts and a line of play, in opening bets.
Value: TypeAlias = Callable[[Facts, Play], Fraction]
