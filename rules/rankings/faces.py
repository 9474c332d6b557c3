"""The ranking of a spin or a roll."""

from dataclasses import dataclass

from rules.equipment.cards import Card
from rules.equipment.devices import Device, Spot
from rules.rankings.matchers import Special
from rules.rankings.spellings import spell_faces
from rules.rankings.values import Count, HandValue


@dataclass(frozen=True, eq=False)
class FacesRanking:
    """A ranking of what a wheel or some dice show. The points are the total of the numbers."""

    device: Device

    @property
    def name(self) -> str:
        return self.device.name

    @property
    def named(self) -> dict[str, Special]:
        """The hands that a paytable can list by name. A wheel or dice have none."""
        return {}

    def value(self, cards: tuple[Card, ...]) -> HandValue:
        total = sum(face.rank for face in cards)
        most_alike = max(map(cards.count, cards))
        return HandValue(
            strength=(total,),
            name=spell_faces(cards, total),
            points=total,
            best_picks=(cards,),
            counts={Count.ALIKE: most_alike},
        )


def seen_from(spot: Spot, result: HandValue) -> HandValue:
    """A spin or a roll, with counts of how many of one bet's numbers it shows and lacks."""
    shown = result.best_picks[0]
    hits = sum(face in spot.faces for face in shown)
    lacking = list(spot.numbers)
    for face in shown:
        if face in lacking:
            lacking.remove(face)
    return result.counting({Count.HITS: hits, Count.MISSING: len(lacking)})
