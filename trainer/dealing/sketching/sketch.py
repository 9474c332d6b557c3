"""A hand that is put together a few cards at a time. It is only a good try."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from itertools import filterfalse
from random import Random

from rules.equipment.cards import ACE, JOKER, RANKS, SUITS, Card
from rules.rankings.patterns import PatternRanking
from rules.rankings.shapes import LOW_ACE, Ace


class Sketch:
    """Some cards out of those that are left. A card that is wanted and gone is left out."""

    def __init__(self, ranking: PatternRanking, left: Mapping[Card, int], rng: Random) -> None:
        self.cards: list[Card] = []
        self._ranking = ranking
        self._left = dict(left)
        self._rng = rng

    @property
    def bug_rank(self) -> int | None:
        """The rank of a wild card that completes nothing. None unless it is a bug."""
        wild = self._ranking.wild
        return wild.otherwise if wild else None

    @property
    def ranks(self) -> list[int]:
        """The rank of each card, with a bug as its own."""
        return [(self.bug_rank or 0) if self._is_wild(card) else card.rank for card in self.cards]

    def add(self, rank: int, suits: str = SUITS) -> bool:
        """Adds a card of a rank in one of some suits, or failing that a wild card, if it can."""
        natural = [Card(rank, suit) for suit in suits]
        return self._take_one_of(filterfalse(self._is_wild, natural)) or self.add_wild()

    def add_wild(self) -> bool:
        """Adds a wild card, if one is left."""
        return self._take_one_of(filter(self._is_wild, self._left))

    def make_one_wild(self, ranks: Collection[int] = RANKS) -> None:
        """Puts a wild card in the place of one card of some ranks."""
        suitable = [card for card in self.cards if card.rank in ranks]
        if suitable and self.add_wild():
            replaced = self._rng.choice(suitable)
            self.cards.remove(replaced)
            self._left[replaced] += 1

    def add_singles(self, size: int, highest: int = ACE) -> None:
        """Fills the hand with ranks that it lacks, as far as there are any up to the highest."""
        held = self.ranks
        ranks = [rank for rank in range(RANKS.start, highest + 1) if rank not in held]
        self._rng.shuffle(ranks)
        for rank in ranks[: max(size - len(self.cards), 0)]:
            self.add(rank)

    def finished(self, size: int) -> tuple[Card, ...]:
        """A hand of this size, with any cards for those that it lacks, but a joker."""
        while len(self.cards) < size:
            rest = [card for card in Counter(self._left).elements() if card != JOKER]
            self._take_one_of(rest or self._left)
        return tuple(self.cards[:size])

    def _is_wild(self, card: Card) -> bool:
        wild = self._ranking.wild
        return wild is not None and wild.includes(card)

    def _take_one_of(self, cards: Iterable[Card]) -> bool:
        there = [card for card in cards if self._left.get(card)]
        if not there:
            return False
        card = self._rng.choice(there)
        self._left[card] -= 1
        self.cards.append(card)
        return True


def runs_of(length: int, ace: Ace) -> list[list[int]]:
    """The ranks of every run of a length, each from its top card down.

    >>> runs_of(12, Ace.HIGH_OR_LOW)[0][-3:]
    [3, 2, 14]
    """
    lowest = RANKS.start if ace is Ace.HIGH else LOW_ACE
    highest = ACE - 1 if ace is Ace.LOW else ACE
    return [run_from(top, length) for top in range(lowest + length - 1, highest + 1)]


def run_from(top: int, length: int) -> list[int]:
    """The ranks of a run from its top card down. Below the two is the ace."""
    return [rank if rank in RANKS else ACE for rank in range(top, top - length, -1)]
