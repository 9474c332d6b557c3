"""Rankings by points: cards add up, melded cards count nothing, and too many points may bust."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import combinations
from typing import NamedTuple

from rules.equipment.cards import Card
from rules.rankings.matchers import Special
from rules.rankings.shapes import Ace, Shape, in_one_suit
from rules.rankings.spellings import spell_points
from rules.rankings.values import Count, HandValue

# The strength of a hand that has bust, which is below that of any score.
BUST_STRENGTH = -1


class Meld(NamedTuple):
    """Some cards that make a set or a run, and so count nothing."""

    name: str
    cards: tuple[Card, ...]


class _Melding(NamedTuple):
    """One way to meld a hand, and the points of the cards that it leaves."""

    points: int
    melds: tuple[Meld, ...]


@dataclass(frozen=True)
class Busting:
    """The limit over which a hand busts, and the cards that count more while it would not."""

    limit: int
    # The ranks with two values. Each may count `soft_extra` more than its own points.
    soft_ranks: frozenset[int] = frozenset()
    soft_extra: int = 0
    # The special hands that beat any score, the best first.
    above_scores: tuple[Special, ...] = ()


@dataclass(frozen=True, eq=False)
class PointsRanking:
    """A ranking by the total of the cards' points, as in baccarat or rummy.

    A card serves in one meld at most, and the lowest count stands.
    """

    name: str
    # The points of each rank. Of two values, this is the lower.
    points: Mapping[int, int]
    low_wins: bool
    ace: Ace
    melds: tuple[Shape, ...]
    specials: tuple[Special, ...]
    # For the slug of each other name that a hand goes by, its own name.
    nicknames: Mapping[str, str]
    # Each whole multiple of this is dropped from the total. With 0, nothing is.
    modulo: int = 0
    # A ranking that has this has no melds and no modulo, and the higher score wins.
    busting: Busting | None = None

    @property
    def named(self) -> dict[str, Special]:
        """Every hand that a paytable can name, apart from ranges of points."""
        return {special.name: special for special in self.specials}

    def values_of(self, rank: int) -> tuple[int, ...]:
        """The one or two values of a rank, the lower first."""
        points = self.points[rank]
        if self.busting and rank in self.busting.soft_ranks:
            return points, points + self.busting.soft_extra
        return (points,)

    def value(self, cards: tuple[Card, ...]) -> HandValue:
        if self.busting:
            return self._best_total(self.busting, cards, {})
        total = self._best_melding(cards).points
        if self.modulo:
            total %= self.modulo
        return self.scored(total, cards)

    def value_after_split(self, cards: tuple[Card, ...], split_from: Card) -> HandValue:
        """The value of a hand that began as one card of a pair."""
        assert self.busting
        return self._best_total(self.busting, cards, {Count.SPLIT: self.points[split_from.rank]})

    def scored(self, points: int, cards: tuple[Card, ...]) -> HandValue:
        """The value of some cards that have been counted as so many points."""
        strength = -points if self.low_wins else points
        return HandValue((strength,), spell_points(points), points, (cards,), cards=cards)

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

    def _best_total(
        self, busting: Busting, cards: tuple[Card, ...], known: Mapping[Count, int]
    ) -> HandValue:
        """The highest total that does not bust, or else the lowest."""
        lowest = self.face_total(cards)
        total = lowest
        for card in cards:
            if card.rank in busting.soft_ranks and total + busting.soft_extra <= busting.limit:
                total += busting.soft_extra
        value = self.scored(total, cards).counting({**known, Count.CARDS: len(cards)})
        if total > busting.limit:
            return value.counting({Count.BUST: total})._replace(strength=(BUST_STRENGTH,))
        value = value.counting({Count.SOFT if total > lowest else Count.HARD: total})
        for steps_down, special in enumerate(busting.above_scores):
            if special.fits(value):
                strength = busting.limit + len(busting.above_scores) - steps_down
                return value._replace(strength=(strength,), name=special.name)
        return value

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
