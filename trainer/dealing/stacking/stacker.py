"""Deals a round that fits a case: first the dealer's hand, and then the player's against it."""

from collections.abc import Iterable, Mapping
from random import Random

from rules.basics.money import Cents
from rules.equipment.cards import Card, Cards
from rules.model.game import Game
from rules.referee.dealing import play_card_by_card
from rules.referee.settlement import Settlement
from trainer.dealing.case import Case
from trainer.dealing.stacking.chart import odds_of
from trainer.dealing.stacking.dealer_positions import DealerPosition
from trainer.dealing.stacking.fixed_cards import FixedCards, fixed_cards
from trainer.dealing.stacking.search import Search
from trainer.dealing.stacking.seat_player import SeatPlayer
from trainer.dealing.stacking.shoe import ShoeRanOutError, StackedShoe
from trainer.dealing.stacking.steering import Latitude, PlayerSteering
from trainer.dealing.stacking.unneeded_draws import without_unneeded_draws
from trainer.dealing.stacking.wish import Wish

# The tries at each latitude, in order. A player leaves the chart only for a case that needs it.
_TRIES = {Latitude.BY_THE_CHART: 36, Latitude.WITH_SLIPS: 8, Latitude.ANY_MOVE: 6}
# A brief search makes one try for this many of a full one.
_BRIEF_DIVISOR = 3


class Stacker:
    """Deals the rounds of a game that has a turn."""

    def __init__(self, game: Game, level: int, rng: Random) -> None:
        self._game = game
        self._level = level
        self._rng = rng
        self._odds = odds_of(game)

    def deal(
        self, case: Case, stakes: Mapping[str, Cents], *, briefly: bool = False
    ) -> Settlement | None:
        """A round that fits a case, or None if none comes."""
        search = Search(self._odds, case)
        if search.is_hopeless:
            return None
        for latitude, tries in _TRIES.items():
            for _ in range(tries // _BRIEF_DIVISOR if briefly else tries):
                fixed = fixed_cards(self._game, case.aims, self._rng)
                if fixed is None:
                    return None
                dealt = self._try(search, fixed, latitude, stakes)
                if dealt is None or not case.fits(dealt):
                    continue
                if not case.wish.dealer_finishes:
                    (dealt,) = without_unneeded_draws([dealt])
                if case.fits(dealt):
                    return dealt
        return None

    def _try(
        self, search: Search, fixed: FixedCards, latitude: Latitude, stakes: Mapping[str, Cents]
    ) -> Settlement | None:
        game, rng = self._game, self._rng
        shoe = StackedShoe(game, rng, gone=fixed.values())
        shared = self._shared_cards(shoe, fixed, search, latitude)
        chart = self._odds.chart_against(shared)
        steering = None
        if search.has_a_goal_for_the_player:
            steering = search.steering(chart, self._ending(shared), latitude)
            if steering is None:
                return None
        wish = search.case.wish
        player = SeatPlayer(
            game, self._level, rng, shoe, chart, shared, wish, fixed, latitude, steering
        )
        return play_card_by_card(game, player.deal, stakes, player.choose)

    def another_seat(
        self, shared: Cards, gone: Iterable[Card], stakes: Mapping[str, Cents], wish: Wish
    ) -> Settlement | None:
        """One more player against the same cards. None if the shoe runs out."""
        shoe = StackedShoe(self._game, self._rng, gone)
        chart = self._odds.chart_against(shared)
        player = SeatPlayer(self._game, self._level, self._rng, shoe, chart, shared, wish)
        if wish.passes:
            player.steering = PlayerSteering(chart, wish.passes, Latitude.BY_THE_CHART)
        try:
            return play_card_by_card(self._game, player.deal, stakes, player.choose)
        except ShoeRanOutError:
            return None

    def _shared_cards(
        self, shoe: StackedShoe, fixed: FixedCards, search: Search, latitude: Latitude
    ) -> dict[str, tuple[Card, ...]]:
        """The dealer's whole hand and any other cards that the player sees."""
        odds = self._odds
        shared = {}
        for place, number in odds.cards_seen.items():
            if place != odds.rival:
                shared[place] = tuple(fixed.get((place, at)) or shoe.draw() for at in range(number))
        if odds.dealer is None or odds.rival is None:
            return shared
        steering = search.dealer_steering
        cards: list[Card] = []
        while (position := odds.dealer.holding(cards)).after_cards:
            if steering and steering.is_met(position):
                steering = None
            kinds = steering.cards_for(position) if steering else odds.dealer.counting.kinds
            is_shown = len(cards) < odds.cards_seen.get(odds.rival, 0)
            if is_shown and latitude is Latitude.BY_THE_CHART:
                kinds = search.worth_showing(position, kinds)
            cards.append(fixed.get((odds.rival, len(cards))) or shoe.draw(kinds))
        shared[odds.rival] = tuple(cards)
        return shared

    def _ending(self, shared: Cards) -> DealerPosition | None:
        odds = self._odds
        if odds.dealer is None or odds.rival is None:
            return None
        return odds.dealer.holding(shared[odds.rival])
