"""The ranking of a deal that goes on until a card matches."""

from dataclasses import dataclass

from rules.equipment.cards import Card
from rules.rankings.matchers import Special
from rules.rankings.spellings import spell_score
from rules.rankings.values import Count, HandValue

# The name of the hand that has every card of such a deal.
THE_DEAL = "deal"


@dataclass(frozen=True, eq=False)
class LengthRanking:
    """A ranking by the number of cards that a deal took, which also tells where it ended."""

    # The places that get cards, in turn.
    places: tuple[str, ...]

    @property
    def name(self) -> str:
        return "the deal"

    @property
    def named(self) -> dict[str, Special]:
        """The hands that a paytable can list by name. It has none."""
        return {}

    def value(self, cards: tuple[Card, ...]) -> HandValue:
        length = len(cards)
        last_place = (length - 1) % len(self.places)
        in_cards = spell_score(length, length, Count.CARDS)
        return HandValue(
            strength=(length,),
            name=f"{self.places[last_place]} gets the match, in {in_cards}",
            points=length,
            best_picks=(cards,),
            counts={Count.CARDS: length, Count.LAST_PLACE: last_place},
        )
