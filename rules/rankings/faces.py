"""What a spin or a roll comes to."""

from dataclasses import dataclass

from rules.equipment.cards import Card
from rules.equipment.devices import Device, Spot
from rules.rankings.matchers import Special
from rules.rankings.values import Count, HandValue


@dataclass(frozen=True, eq=False)
class FacesRanking:
    """A result's points are the total of its numbers."""

    device: Device

    @property
    def name(self) -> str:
        return self.device.name

    @property
    def named(self) -> dict[str, Special]:
        return {}

    def value(self, cards: tuple[Card, ...]) -> HandValue:
        total = sum(face.rank for face in cards)
        called = "-".join(map(str, cards))
        called += f" {cards[0].suit}".rstrip() if len(cards) == 1 else f", total {total}"
        alike = {Count.ALIKE: max(map(cards.count, cards))}
        return HandValue((total,), called, total, (cards,), alike)

    def describe(self, hand: HandValue, *, kickers: bool = False) -> str:
        return hand.name


def seen_from(spot: Spot, result: HandValue) -> HandValue:
    """The result, for a bet that names these numbers."""
    shown = result.best_picks[0]
    hits = sum(face in spot.faces for face in shown)
    return result.counting({Count.HITS: hits, Count.MISSING: len(spot.faces.difference(shown))})
