"""How a hand's cards are counted: the kinds that count alike, and what some of them come to."""

from collections import Counter
from functools import cached_property, lru_cache
from math import gcd
from typing import NamedTuple

from rules.equipment.cards import SUITS, Card
from rules.model.game import Game
from rules.rankings.matchers import Matcher, Score, Special
from rules.rankings.points import PointsRanking
from rules.rankings.values import NO_CEILING, Count, HandValue


class CardKind(NamedTuple):
    """The cards of the shoe that count alike."""

    # Its one or two values, the lower first.
    values: tuple[int, ...]
    cards: tuple[Card, ...]
    # How common it is, in the smallest whole numbers.
    weight: int


class Counting:
    """How one hand's cards are counted, and how much of that the rules ask about."""

    def __init__(self, game: Game, name: str) -> None:
        self.hand = game.hands[name]
        ranking = self.hand.ranking
        assert isinstance(ranking, PointsRanking)
        assert ranking.busting
        self.ranking = ranking
        self.limit = ranking.busting.limit
        self.kinds = _kinds_of_card(game, ranking)
        self.total_weight = sum(kind.weight for kind in self.kinds)
        self.tests = list(dict.fromkeys(test for hand, test in game.tests if hand == name))
        self._most_cards = max([self.hand.size + 1, *map(_cards_told_apart, self.tests)])

    def after(self, tally: "Tally", kind: CardKind) -> "Tally":
        """A tally with one more card."""
        lowest = tally.lowest + kind.values[0]
        soft_cards = tally.soft_cards
        if len(kind.values) > 1 and not self._are_enough(soft_cards, kind):
            soft_cards += 1
        return Tally(lowest, soft_cards, min(tally.cards + 1, self._most_cards))

    def _are_enough(self, soft_cards: int, kind: CardKind) -> bool:
        """Whether no hand could count one more of these cards at its higher value."""
        return (soft_cards + 1) * kind.values[-1] > self.limit

    @cached_property
    def highest_to_hit(self) -> int:
        """The highest hard total that a person would draw to: under two cards in three bust it."""
        for total in range(self.limit - 1, 0, -1):
            busting = [kind.weight for kind in self.kinds if total + kind.values[0] > self.limit]
            if 3 * sum(busting) < 2 * self.total_weight:
                return total
        return 0

    def is_worth_a_card(self, value: HandValue) -> bool:
        """Whether a person might draw to a hand. Many draw to a soft total a little higher."""
        assert value.points is not None
        if Count.SOFT in value.counts:
            return value.points <= min(self.highest_to_hit + 2, self.limit - 2)
        return value.points <= self.highest_to_hit


@lru_cache(maxsize=32)
def counting_of(game: Game, hand: str) -> Counting:
    return Counting(game, hand)


def kind_of(counting: Counting, card: Card) -> CardKind:
    values = counting.ranking.values_of(card.rank)
    return next(kind for kind in counting.kinds if kind.values == values)


class Tally(NamedTuple):
    """What some cards come to. The last two stop rising where the rules stop caring."""

    lowest: int = 0
    soft_cards: int = 0
    cards: int = 0


def _kinds_of_card(game: Game, ranking: PointsRanking) -> list[CardKind]:
    alike: dict[tuple[int, ...], list[Card]] = {}
    copies: Counter[tuple[int, ...]] = Counter()
    for card, number in game.shoe.copies.items():
        values = ranking.values_of(card.rank)
        alike.setdefault(values, []).append(card)
        copies[values] += number
    common = gcd(*copies.values())
    return [CardKind(values, tuple(alike[values]), copies[values] // common) for values in alike]


def _cards_told_apart(test: Matcher) -> int:
    """The number of cards from which on a test gives the same answer, however many more come."""
    sizes = test.sizes if isinstance(test, Special) else test
    if not isinstance(sizes, Score) or sizes.of is not Count.CARDS:
        return 0
    if sizes.high == NO_CEILING:
        return sizes.low
    return sizes.high + 1


def nameless(value: HandValue) -> HandValue:
    """A value whose cards are of no rank and no one suit, so that no hand is named for them."""
    blanks = tuple(_BLANKS[place % 2] for place in range(len(value.best_picks[0])))
    return value._replace(best_picks=(blanks,))


_BLANKS = (Card(0, SUITS[0]), Card(1, SUITS[1]))
