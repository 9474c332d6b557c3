"""Holdings: facts about all of a hand's cards, whatever they are worth under its ranking."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import assert_never

from rules.equipment.cards import ACE, JOKER, SUITS, Card
from rules.rankings.shapes import LOW_ACE, Ace, with_ace_low

RED = "dh"
BLACK = "cs"


class Feature(StrEnum):
    """What a holding measures. Fingerprints store these values."""

    CARDS = "cards"  # the cards of some ranks and suits
    ONE_RANK = "one-rank"  # the most cards of any one rank
    ONE_SUIT = "one-suit"
    ONE_COLOUR = "one-colour"
    RUN = "run"  # the length of the longest run
    SUITED_RUN = "suited-run"
    GAP = "gap"  # the ranks between two cards: none for neighbours, and a pair has no gap


@dataclass(frozen=True)
class Holding:
    """A range of one feature of a hand's cards, with both ends included."""

    feature: Feature
    low: int
    high: int
    # The cards that Feature.CARDS counts. Where one is empty, any will do.
    ranks: tuple[int, ...] = ()
    suits: str = ""
    # Where the ace stands, for a run or a gap.
    ace: Ace | None = None

    @property
    def suit_groups(self) -> tuple[str, ...]:
        """The groups of suits that it tells from the rest. Empty where all suits are alike."""
        if self.feature is Feature.ONE_COLOUR:
            return (BLACK, RED)
        if self.suits:
            return (self.suits,)
        return ()

    @property
    def looks_at_suits(self) -> bool:
        return bool(self.suit_groups) or self.feature in (Feature.ONE_SUIT, Feature.SUITED_RUN)

    def fits(self, cards: Sequence[Card]) -> bool:
        # A hand that was not dealt passes no test, not even one for no aces.
        if not cards:
            return False
        measure = self.measure(cards)
        return measure is not None and self.low <= measure <= self.high

    def measure(self, cards: Sequence[Card]) -> int | None:
        """How much of the feature some cards have. None for the gap of a pair.

        Cards count as they are printed, so a joker has no rank and no suit.
        """
        if JOKER in cards:
            cards = [card for card in cards if card != JOKER]
        match self.feature:
            case Feature.CARDS:
                return sum(map(self.counts, cards))
            case Feature.ONE_RANK:
                return _most_alike(card.rank for card in cards)
            case Feature.ONE_SUIT:
                return _most_alike(card.suit for card in cards)
            case Feature.ONE_COLOUR:
                return _most_alike(card.suit in RED for card in cards)
            case Feature.RUN:
                return self._longest_run(cards)
            case Feature.SUITED_RUN:
                return max(self._longest_run(_of_suit(cards, suit)) for suit in SUITS)
            case Feature.GAP:
                return self._gap(cards)
            case _:
                assert_never(self.feature)

    def counts(self, card: Card) -> bool:
        """Whether a card is one of those that it names."""
        has_rank = not self.ranks or card.rank in self.ranks
        has_suit = not self.suits or card.suit in self.suits
        return has_rank and has_suit

    def _longest_run(self, cards: Sequence[Card]) -> int:
        ranks = {card.rank for card in cards}
        if ACE in ranks and self.ace is not Ace.HIGH:
            ranks.add(LOW_ACE)
        if self.ace is Ace.LOW:
            ranks.discard(ACE)
        longest = 0
        for bottom in ranks:
            length = 1
            while bottom + length in ranks:
                length += 1
            longest = max(longest, length)
        return longest

    def _gap(self, cards: Sequence[Card]) -> int | None:
        ranks = [card.rank for card in cards]
        if self.ace is Ace.LOW:
            ranks = with_ace_low(ranks)
        if len(set(ranks)) < 2:
            return None
        return max(ranks) - min(ranks) - 1


def _most_alike(values: Iterable[object]) -> int:
    return max(Counter(values).values(), default=0)


def _of_suit(cards: Sequence[Card], suit: str) -> list[Card]:
    return [card for card in cards if card.suit == suit]
