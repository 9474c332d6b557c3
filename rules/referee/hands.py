"""The value of each hand on the table."""

from functools import lru_cache

from rules.basics.errors import InputError
from rules.basics.words import counted
from rules.equipment.cards import UNSEEN, Card, Cards
from rules.equipment.devices import VERBS, Spot
from rules.model.conditions import Recalls
from rules.model.game import Game
from rules.model.hands import Hand
from rules.rankings.faces import seen_from
from rules.rankings.points import PointsRanking
from rules.rankings.ranking import Ranking
from rules.rankings.values import NOT_DEALT, Count, HandValue
from rules.referee.boxes import Box

# Enough for every hand of three cards from one deck.
_HANDS_KEPT = 23_000
_RANKINGS_KEPT = 8


class MissingCardsError(InputError):
    """A rule looks at cards that were not given."""

    def __init__(self, message: str, place: str, needed: int) -> None:
        super().__init__(message)
        self.place = place
        self.needed = needed


class Hands(dict[str, HandValue]):
    """The hands on the table by name, each ranked when a rule first looks at it.

    So a round can be settled without the cards that none of its bets needs.
    """

    __slots__ = ("cards", "game")

    def __init__(self, game: Game, cards: Cards) -> None:
        self.game = game
        self.cards = cards

    def __missing__(self, name: str) -> HandValue:
        game = self.game
        value = self._ranked(game.hands[name])
        if game.tests_a_lead and game.showdown and (rival := game.showdown.rival(name)):
            lead = value.strength[0] - self._ranked(game.hands[rival]).strength[0]
            value = value.counting({Count.LEAD: lead})
        self[name] = value
        return value

    def for_a_bet_on(self, spot: Spot) -> "Hands":
        """The spin or the roll, with how many of a bet's own numbers it shows."""
        hands = Hands(self.game, self.cards)
        for name in self.game.hands:
            hands[name] = seen_from(spot, self[name])
        return hands

    def recalls(self, condition: Recalls) -> bool:
        """Whether something is so of earlier rolls. Only the referee of a run knows of any."""
        raise InputError(
            f"A bet of {self.game.name} turns on earlier rolls or spins, so one round cannot "
            "settle it. Give the run as events."
        )

    def _ranked(self, hand: Hand) -> HandValue:
        if place := hand.only_place:
            cards = self.cards.get(place, ())
        elif hand.parts and not self._parts_were_dealt(hand):
            return NOT_DEALT
        else:
            cards = hand.pick(self.cards)
        if UNSEEN in cards:
            raise self.missing(hand)
        # In one order, so that the cache knows a hand however it was dealt.
        value = _values(hand.ranking)[tuple(sorted(cards))]
        has_drawn = len(cards) > hand.size
        if has_drawn and isinstance(hand.ranking, PointsRanking) and not hand.ranking.busting:
            return value.counting({Count.DRAWN: hand.ranking.points[cards[-1].rank]})
        return value

    def _parts_were_dealt(self, hand: Hand) -> bool:
        return all(len(self.cards.get(part.place, ())) >= part.stop for part in hand.parts)

    def missing(self, hand: Hand) -> MissingCardsError:
        """The error for the first of a hand's places at which some of its cards are not known."""
        spans = hand.spans
        place = next(at for at in spans if UNSEEN in self.cards.get(at, ())[spans[at]])
        needed = spans[place].stop or len(self.cards[place])
        given = self.cards[place].index(UNSEEN)
        if self.game.device:
            message = f"The {VERBS[place]} is needed to settle this round."
        elif given:
            cards = counted(needed, "card")
            message = f"To settle this round the {place} needs {cards}, not {given}."
        else:
            message = f"The {place}'s cards are needed to settle this round."
        return MissingCardsError(message, place, needed)


def hands_with_box(game: Game, cards: Cards, box: Box) -> Hands:
    """The hands on the table, with this one as the player's."""
    assert game.turn
    hand = game.hands[game.turn.hand]
    hands = Hands(game, cards)
    if UNSEEN in box.cards:
        raise hands.missing(hand)
    in_one_order = tuple(sorted(box.cards))
    if box.is_split:
        assert isinstance(hand.ranking, PointsRanking)
        hands[hand.name] = hand.ranking.value_after_split(in_one_order, box.cards[0])
    else:
        hands[hand.name] = _values(hand.ranking)[in_one_order]
    return hands


class _Values(dict[tuple[Card, ...], HandValue]):
    """The values of the hands that one ranking has met.

    It is emptied when it is full. To keep an order of use would slow every round by a twentieth.
    """

    def __init__(self, ranking: Ranking) -> None:
        self._ranking = ranking

    def __missing__(self, cards: tuple[Card, ...]) -> HandValue:
        if len(self) >= _HANDS_KEPT:
            self.clear()
        value = self[cards] = self._ranking.value(cards)
        return value


@lru_cache(maxsize=_RANKINGS_KEPT)
def _values(ranking: Ranking) -> _Values:
    return _Values(ranking)
