"""The hands of a game, and the showdown between two of them."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from rules.equipment.cards import Card, Cards
from rules.model.steps import Deal
from rules.rankings.matchers import AtLeast, Score
from rules.rankings.ranking import Ranking


class Span(NamedTuple):
    """Some of a place's cards, counted from 0 in the order of dealing."""

    place: str
    start: int
    stop: int


@dataclass(frozen=True)
class Hand:
    """The cards of one or more places, and the ranking that values them."""

    name: str
    places: tuple[str, ...]
    # The number of cards that it is dealt, without any that it draws.
    size: int
    ranking: Ranking
    # For each place of which it takes only some cards, which those are.
    parts: tuple[Span, ...] = ()
    # The most cards that it can draw.
    draws: int = 0
    label: str = ""

    @property
    def called(self) -> str:
        return self.label or self.name

    @cached_property
    def only_place(self) -> str | None:
        """The place of a hand that is simply all the cards of one, as most are."""
        if len(self.places) == 1 and not self.parts:
            return self.places[0]
        return None

    @cached_property
    def spans(self) -> dict[str, slice]:
        """For each of its places, the cards that it takes from there."""
        return {place: self.span(place) for place in self.places}

    def span(self, place: str) -> slice:
        for part in self.parts:
            if part.place == place:
                return slice(part.start, part.stop)
        return slice(None)

    def takes(self, deal: Deal) -> bool:
        """Whether the cards of this deal are part of the hand."""
        if deal.to not in self.places:
            return False
        span = self.span(deal.to)
        takes_them_all = span.stop is None
        return takes_them_all or bool(span.start <= deal.start < span.stop)

    def pick(self, cards: Cards) -> tuple[Card, ...]:
        """The hand's own cards, out of all that lie on the table."""
        picked: tuple[Card, ...] = ()
        for place, span in self.spans.items():
            picked += cards.get(place, ())[span]
        return picked


@dataclass(frozen=True)
class Showdown:
    """The two hands that a game compares, the player's first."""

    first: str
    second: str
    # The weakest hand with which the second qualifies.
    qualifier: AtLeast | Score | None
    # The name of the hand that wins a tie, or "push".
    ties: str

    def rival(self, hand: str) -> str | None:
        """The other hand, or None for a hand that is not in the showdown."""
        if hand == self.first:
            return self.second
        if hand == self.second:
            return self.first
        return None
