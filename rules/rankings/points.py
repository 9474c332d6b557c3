"""Rankings by points: cards add up, and melded cards count nothing."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import combinations
from typing import NamedTuple

from rules.equipment.cards import Card
from rules.rankings.matchers import Special
from rules.rankings.shapes import Ace, Shape, in_one_suit
from rules.rankings.spellings import spell_points
from rules.rankings.values import HandValue


class Meld(NamedTuple):
    """Some cards that make a set or a run, and so count nothing."""

    name: str
    cards: tuple[Card, ...]


class _Melding(NamedTuple):
    """One way to meld a hand, and the points of the cards that it leaves."""

    points: int
    melds: tuple[Meld, ...]


@dataclass(frozen=True, eq=False)
class PointsRanking:
    """A ranking by the total of the cards' points, as in baccarat or rummy.

    A card serves in one meld at most, and the lowest count stands.
    """

    name: str
    # The points of each rank.
    points: Mapping[int, int]
    low_wins: bool
    ace: Ace
    melds: tuple[Shape, ...]
    specials: tuple[Special, ...]
    # For the slug of each other name that a hand goes by, its own name.
    nicknames: Mapping[str, str]
    # Each whole multiple of this is dropped from the total. With 0, nothing is.
    modulo: int = 0

    @property
    def named(self) -> dict[str, Special]:
        """Every hand that a paytable can name, apart from ranges of points."""
        return {special.name: special for special in self.specials}

    def value(self, cards: tuple[Card, ...]) -> HandValue:
        total = self._best_melding(cards).points
        if self.modulo:
            total %= self.modulo
        return self.scored(total, cards)

    def scored(self, points: int, cards: tuple[Card, ...]) -> HandValue:
        """The value of some cards that have been counted as so many points."""
        strength = -points if self.low_wins else points
        return HandValue((strength,), spell_points(points), points, (cards,))

    def face_total(self, cards: Iterable[Card]) -> int:
        """The points of some cards, with nothing melded and nothing dropped."""
        total = 0
        for card in cards:
            total += self.points[card.rank]
        return total

    def best_melds(self, cards: tuple[Card, ...]) -> tuple[Meld, ...]:
        """The melds that give the hand its lowest count."""
        return self._best_melding(cards).melds

    def melds_in(self, cards: tuple[Card, ...]) -> Iterator[Meld]:
        """Every meld that the cards could make, overlapping or not."""
        for start in range(len(cards)):
            yield from self._melds_of_first(cards[start:])

    def _best_melding(self, cards: tuple[Card, ...]) -> _Melding:
        """The melding with the lowest count. The first card either stands alone or is melded."""
        if not cards or not self.melds:
            return _Melding(self.face_total(cards), ())
        rest = self._best_melding(cards[1:])
        best = _Melding(rest.points + self.points[cards[0].rank], rest.melds)
        for meld in self._melds_of_first(cards):
            rest = self._best_melding(cards_left(cards, meld.cards))
            if rest.points < best.points:
                best = _Melding(rest.points, (meld, *rest.melds))
        return best

    def _melds_of_first(self, cards: tuple[Card, ...]) -> Iterator[Meld]:
        """Every meld that has the first of the cards in it."""
        for shape in self.melds:
            for partners in combinations(cards[1:], shape.size - 1):
                melded = (cards[0], *partners)
                ranks = [card.rank for card in melded]
                if shape.order(ranks, in_one_suit(melded), self.ace) is not None:
                    yield Meld(shape.name, melded)


def cards_left(cards: Iterable[Card], melded: Iterable[Card]) -> tuple[Card, ...]:
    """A hand without some of its cards. Of two copies of a card, one may go and one stay."""
    left = list(cards)
    for card in melded:
        left.remove(card)
    return tuple(left)
