"""What a spin or a roll comes to."""

from dataclasses import dataclass

from rules.equipment.cards import Card
from rules.equipment.devices import Device, Spot
from rules.rankings.matchers import Special
from rules.rankings.spellings import spell_faces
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
        alike = {Count.ALIKE: max(map(cards.count, cards))}
        return HandValue((total,), spell_faces(cards, total), total, (cards,), alike)


def seen_from(spot: Spot, result: HandValue) -> HandValue:
    """The result, for a bet that names these numbers."""
    shown = result.best_picks[0]
    hits = sum(face in spot.faces for face in shown)
    return result.counting({Count.HITS: hits, Count.MISSING: len(spot.faces.difference(shown))})
