"""Picks cards on purpose. A pick is only a good try: the referee says what it came to."""

from collections.abc import Iterable, Sequence
from random import Random

from rules.equipment.cards import ACE, RANKS, SUITS, Card
from rules.model.game import Game
from rules.model.hands import Hand
from rules.rankings.matchers import AtLeast, Matcher, OfClass, Score, Shows, Special
from rules.rankings.patterns import PatternRanking
from rules.rankings.values import Count

_SCORE_TRIES = 40


class CardPicker:
    """The cards left in the shoe. A card that is asked for and gone is replaced by any other."""

    def __init__(self, game: Game, rng: Random, gone: Iterable[Card] = ()) -> None:
        self._rng = rng
        self._kinds = list(game.shoe.copies)
        self._left = dict(game.shoe.copies)
        for card in gone:
            self._left[card] -= 1

    def at_random(self, count: int) -> list[Card]:
        return [self._take(None) for _ in range(count)]

    def related(self, count: int, to: Sequence[Card] = ()) -> list[Card]:
        """Cards that often share a rank or a suit, or lie in sequence, with each other or `to`."""
        rng, cards = self._rng, [] if to else self.at_random(1)
        while len(cards) < count:
            model = rng.choice([*to, *cards])
            rank, suit = model.rank, model.suit
            rank = rng.choice(
                [rank, _round(rank - 1), _round(rank + 1), rng.choice(RANKS), rng.randint(2, 4)]
            )
            cards.append(self._take(rank, suit if rng.random() < 0.5 else SUITS))
        return cards

    def like(self, cards: Sequence[Card]) -> list[Card]:
        """The same ranks, or nearly, for ties and close calls."""
        ranks = sorted(card.rank for card in cards)
        change = self._rng.random()
        if change < 0.4:
            ranks[self._rng.randrange(len(ranks))] += self._rng.choice([-1, 1])
        elif change < 0.7:
            step = self._rng.choice([-2, -1, 1, 2])
            ranks = [rank + step for rank in ranks]
        suited = len({card.suit for card in cards}) == 1
        suits = self._rng.choice(SUITS) if suited else SUITS
        return [self._take(_round(rank), suits) for rank in ranks]

    def aimed_at(self, hand: Hand, aim: Matcher) -> list[Card]:
        if isinstance(aim, Score) and aim.of is Count.POINTS:
            return self._scoring(hand, aim)
        if isinstance(aim, Score | Shows) or (isinstance(aim, Special) and aim.score):
            return self.at_random(hand.size)
        ranks, suit_groups = self._sketch(hand, aim)
        suits = self._rng.choice(suit_groups) if suit_groups else SUITS
        cards = [self._take(rank, suits) for rank in ranks[: hand.size]]
        return cards + self.at_random(hand.size - len(cards))

    def _scoring(self, hand: Hand, aim: Score) -> list[Card]:
        cards: list[Card] = []
        for attempt in range(_SCORE_TRIES):
            for card in cards:
                self._left[card] += 1
            cards = (self.at_random if attempt < 8 or attempt % 4 == 0 else self.related)(hand.size)
            if aim.fits(hand.ranking.value(tuple(cards))):
                break
        return cards

    def _sketch(
        self, hand: Hand, aim: OfClass | AtLeast | Special
    ) -> tuple[list[int], Sequence[str]]:
        """Ranks that make the hand, and the groups of suits to keep within."""
        ranking, rng = hand.ranking, self._rng
        level, *leading = aim.floor if isinstance(aim, AtLeast) else (aim.level,)
        groups = aim.suit_groups if isinstance(aim, Special) else ()
        ranks = list(aim.ranks) if isinstance(aim, Special) else []
        size = ranking.best_of if isinstance(ranking, PatternRanking) else hand.size
        if level is None or not isinstance(ranking, PatternRanking):
            return ranks or rng.choices(RANKS, k=size), groups
        shape = ranking.classes[level]
        lead = [rank for rank in leading if rank is not None]
        if not ranks and shape.run:
            top = lead[0] if lead else rng.randint(size, ACE)
            ranks = [_round(top - step) for step in range(size)]
        elif not ranks:
            below = lead[-1] if len(lead) > len(shape.sets) else ACE + 1
            others = [rank for rank in RANKS if rank < below and rank not in lead]
            lead += rng.sample(others, len(others))
            copies = [*shape.sets, *[1] * (size - sum(shape.sets))]
            ranks = [_round(rank) for rank, n in zip(lead, copies, strict=False) for _ in range(n)]
        return ranks, groups or (SUITS if shape.suited else ())

    def _take(self, rank: int | None, suits: str = SUITS) -> Card:
        wanted = [Card(rank, suit) for suit in suits] if rank else []
        there = [card for card in wanted if self._left.get(card)]
        card = self._rng.choice(there or self._kinds)
        if not self._left[card]:
            card = self._rng.choice([each for each in self._kinds if self._left[each]])
        self._left[card] -= 1
        return card


def _round(rank: int) -> int:
    """Ranks in a circle, so that the ace lies below the two as well."""
    return (rank - RANKS.start) % len(RANKS) + RANKS.start
