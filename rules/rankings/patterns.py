"""Rankings by pattern: the best few cards make the first class that they fit."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations

from rules.equipment.cards import Card, rank_name, rank_plural, rank_symbol
from rules.rankings.matchers import OfClass, Special
from rules.rankings.shapes import Ace, Shape
from rules.rankings.values import HandValue


@dataclass(frozen=True, eq=False)
class PatternRanking:
    """Classes are listed from the lowest up, so that a class's place is its level."""

    name: str
    best_of: int
    ace: Ace
    classes: tuple[Shape, ...]
    specials: tuple[Special, ...]
    nicknames: Mapping[str, str]

    @property
    def named(self) -> dict[str, OfClass | Special]:
        """Every hand that a paytable can name, best class first."""
        classes = [OfClass(level, shape.name) for level, shape in enumerate(self.classes)]
        hands: list[OfClass | Special] = [*self.specials, *reversed(classes)]
        return {hand.name: hand for hand in hands}

    def value(self, cards: tuple[Card, ...]) -> HandValue:
        picks = {pick: self._strength(pick) for pick in combinations(cards, self.best_of)}
        strength = max(picks.values())
        best = tuple([pick for pick in picks if picks[pick] == strength])
        return HandValue(strength, self.classes[strength[0]].name, None, best)

    def _strength(self, cards: tuple[Card, ...]) -> tuple[int, ...]:
        ranks = tuple(sorted([card.rank for card in cards]))
        return _strength(self, ranks, len({card.suit for card in cards}) == 1)

    def describe(self, hand: HandValue, *, kickers: bool = False) -> str:
        """The hand as a dealer calls it. Kickers tell apart two hands that are called alike."""
        shape = self.classes[hand.strength[0]]
        rest = hand.strength[1 + len(shape.sets) :]
        if not kickers or shape.run or not rest:
            return self.call(hand.strength[: 1 + (len(shape.sets) or 1)])
        return self.call(hand.strength)

    def call(self, strength: tuple[int, ...]) -> str:
        """Words for a level and as many of its deciding ranks as are given."""
        level, *ranks = strength
        shape = self.classes[level]
        if not ranks:
            return shape.name
        sets, rest = ranks[: len(shape.sets)], ranks[len(shape.sets) :]
        spelled = "-".join(map(rank_symbol, rest))
        if sets:
            called = _call_sets(shape, sets)
            return f"{called} with {spelled}" if rest else called
        if self.best_of == 1:
            return rank_name(rest[0])
        if level == 0:
            return spelled if len(rest) > 1 else f"{rank_name(rest[0])} high"
        return f"{spelled if len(rest) > 1 else f'{rank_name(rest[0])}-high'} {shape.name}"


def _call_sets(shape: Shape, ranks: list[int]) -> str:
    plurals = " and ".join(map(rank_plural, ranks))
    if len(shape.sets) > 1 or shape.suited:
        return f"{shape.name}, {plurals}"
    return (
        f"{shape.name} of {plurals}"
        if shape.sets[0] < 3
        else f"{rank_name(shape.sets[0])} {plurals}"
    )


@lru_cache(maxsize=1 << 15)
def _strength(ranking: PatternRanking, ranks: tuple[int, ...], suited: bool) -> tuple[int, ...]:
    for level in reversed(range(len(ranking.classes))):
        order = ranking.classes[level].order(ranks, suited, ranking.ace)
        if order is not None:
            return (level, *order)
    raise AssertionError("The lowest class fits every hand.")
