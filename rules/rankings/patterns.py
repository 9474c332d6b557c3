"""Rankings by pattern: the best few cards make the first class that they fit."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations

from rules.equipment.cards import Card
from rules.rankings.matchers import AtLeast, OfClass, Special
from rules.rankings.shapes import Ace, HandParts, Shape
from rules.rankings.spellings import spell_hand, spell_or_better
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

    def without_kickers(self, strength: tuple[int, ...]) -> tuple[int, ...]:
        """The level and the rank of each set, or the top rank of a hand that has no sets."""
        leading_ranks = max(len(self.classes[strength[0]].sets), 1)
        return strength[: 1 + leading_ranks]

    def parts(self, strength: tuple[int, ...]) -> HandParts:
        """`strength` is a level, and then any number of its deciding ranks."""
        level, ranks = strength[0], strength[1:]
        shape = self.classes[level]
        return HandParts(
            shape,
            set_ranks=ranks[: len(shape.sets)],
            other_ranks=ranks[len(shape.sets) :],
            is_lowest_class=level == 0,
            is_one_card=self.best_of == 1,
        )

    def spell(self, strength: tuple[int, ...]) -> str:
        """The frozen spelling of a level and as many of its deciding ranks as are given."""
        return spell_hand(self.parts(strength))

    def or_better(self, floor: tuple[int, ...]) -> AtLeast:
        """The test for a hand of this strength or any greater."""
        weakest = self.parts(floor)
        return AtLeast(floor, spell_or_better(weakest), weakest=weakest)


@lru_cache(maxsize=1 << 15)
def _strength(ranking: PatternRanking, ranks: tuple[int, ...], suited: bool) -> tuple[int, ...]:
    for level in reversed(range(len(ranking.classes))):
        order = ranking.classes[level].order(ranks, suited, ranking.ace)
        if order is not None:
            return (level, *order)
    raise AssertionError("The lowest class fits every hand.")
