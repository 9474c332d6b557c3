"""Rankings by points: cards add up, and melded cards count nothing."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import combinations
from typing import NamedTuple

from rules.equipment.cards import Card
from rules.rankings.matchers import Special
from rules.rankings.shapes import Ace, Shape
from rules.rankings.spellings import spell_points
from rules.rankings.values import HandValue


class Meld(NamedTuple):
    name: str
    cards: tuple[Card, ...]


@dataclass(frozen=True, eq=False)
class PointsRanking:
    """A card serves in one meld at most, and the lowest count stands."""

    name: str
    points: Mapping[int, int]
    low_wins: bool
    ace: Ace
    melds: tuple[Shape, ...]
    specials: tuple[Special, ...]
    nicknames: Mapping[str, str]
    modulo: int = 0

    @property
    def named(self) -> dict[str, Special]:
        """Every hand that a paytable can name, apart from ranges of points."""
        return {special.name: special for special in self.specials}

    def value(self, cards: tuple[Card, ...]) -> HandValue:
        total = self._count(cards)[0]
        return self.scored(total % self.modulo if self.modulo else total, cards)

    def scored(self, points: int, cards: tuple[Card, ...]) -> HandValue:
        strength = (-points if self.low_wins else points,)
        return HandValue(strength, spell_points(points), points, (cards,))

    def best_melds(self, cards: tuple[Card, ...]) -> tuple[Meld, ...]:
        """The melds that give the hand its lowest count."""
        return self._count(cards)[1]

    def melds_in(self, cards: tuple[Card, ...]) -> Iterator[Meld]:
        """Every meld that the cards could make, overlapping or not."""
        for start in range(len(cards)):
            yield from (meld for meld, _ in self._melds_of_first(cards[start:]))

    def _count(self, cards: tuple[Card, ...]) -> tuple[int, tuple[Meld, ...]]:
        """The lowest count and the melds that make it: the first card stands alone or melds."""
        if not cards:
            return 0, ()
        points, melds = self._count(cards[1:])
        best = points + self.points[cards[0].rank], melds
        for meld, others in self._melds_of_first(cards):
            points, melds = self._count(others)
            if points < best[0]:
                best = points, (meld, *melds)
        return best

    def _melds_of_first(self, cards: tuple[Card, ...]) -> Iterator[tuple[Meld, tuple[Card, ...]]]:
        for shape in self.melds:
            for partners in combinations(cards[1:], (shape.run or sum(shape.sets)) - 1):
                melded = (cards[0], *partners)
                ranks, suits = [card.rank for card in melded], {card.suit for card in melded}
                if shape.order(ranks, len(suits) == 1, self.ace) is not None:
                    others = list(cards)
                    for card in melded:
                        others.remove(card)
                    yield Meld(shape.name, melded), tuple(others)
