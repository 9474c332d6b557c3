"""Deals rounds until the referee says that one fits the case, and looks like real play."""

from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from itertools import chain
from random import Random
from typing import TYPE_CHECKING

from rules.basics.money import Cents
from rules.equipment.cards import Card, Cards
from rules.model.game import Game
from rules.model.steps import PLAYER
from rules.referee.dealing import deal_at_random, play_out
from rules.referee.settlement import Settlement
from trainer.dealing.aimed_cards import aimed_cards
from trainer.dealing.bettor import Bettor
from trainer.dealing.card_picker import CardPicker
from trainer.dealing.case import Case
from trainer.dealing.habits import Intent, chance_of_staying, choose, hand_that_folded
from trainer.dealing.leads import might_lead
from trainer.dealing.prospects import Prospect

if TYPE_CHECKING:
    from trainer.dealing.stacking.stacker import Stacker

_TRIES_WHEN_AIMED = 300
_TRIES_BY_CHANCE = 4000
# A brief search makes one try for this many of a full one.
_BRIEF_DIVISOR = 7
# The first tries leave the other cards to chance, so that ordinary cases look like real play.
_FAIR_TRIES = 12
# Once a round fits, this many more tries are made for one that is played more believably.
_TRIES_FOR_BETTER_PLAY = 16

_SHARE_OF_SEATS_WITH_RELATED_CARDS = 0.4
_SHARE_OF_LOSING_LAYOUTS_GIVEN_A_WINNER = 0.85


class Dealer:
    """Deals a game's rounds for questions at one level, and stakes and plays for the player."""

    def __init__(self, game: Game, level: int, rng: Random) -> None:
        self.game = game
        self.level = level
        self.rng = rng
        # A round that has a turn is dealt card by card, and any other all at once.
        self.stacker: Stacker | None = None
        if game.turn:
            from trainer.dealing.stacking import stacker

            self.stacker = stacker.Stacker(game, level, rng)
        self._bettor = Bettor(game, level, rng)

    def deal(self, case: Case, *, briefly: bool = False) -> Settlement | None:
        """A round that fits a case, or None if none comes, as with a tie that one side wins."""
        stakes = self._bettor.stakes_for(case)
        if self.stacker:
            return self.stacker.deal(case, stakes, briefly=briefly)
        if self.game.setting:
            from trainer.dealing.setting.rounds import round_for

            return round_for(self.game, case, stakes, self.rng, briefly=briefly)
        fitting = self._rounds_that_fit(case, stakes, briefly=briefly)
        dealt = self._weakest_fold(fitting) if case.folds else self._likeliest_to_stay(fitting)
        if dealt is None or case.alone:
            return dealt
        with_a_winner = self._perhaps_with_a_winner(dealt)
        if with_a_winner is dealt or case.at_maximum or not case.fits(with_a_winner):
            return dealt
        return with_a_winner

    def completed(self, cards: Cards) -> Cards:
        """One seat's cards, with every shared card that another seat's choice might call for."""
        if self.game.device or self.game.deal_until:
            return cards
        picker = CardPicker(self.game, self.rng, gone=chain(*cards.values()))
        completed = dict(cards)
        for place, size in self.game.places.items():
            if place != PLAYER:
                held = cards.get(place, ())
                completed[place] = (*held, *picker.at_random(size - len(held)))
        return completed

    def another_seat(
        self, shared: Cards, gone: Iterable[Card] = (), stakes: Mapping[str, Cents] | None = None
    ) -> Settlement:
        """One more player against the same cards, who bets and folds as real players do.

        Where seats hold no cards, `shared` is the whole coup, spin or roll.
        """
        cards = shared
        if self.game.seats_hold_cards:
            cards = {**shared, PLAYER: self._another_hand(gone)}
        stakes = self.on_spots(stakes or self.usual_stakes(), cards)
        return self._perhaps_with_a_winner(self._settled(cards, stakes, Intent.PLAY_FREELY))

    def usual_stakes(self) -> dict[str, Cents]:
        """The stakes of a player whom no case is about."""
        return self._bettor.usual_stakes()

    def on_spots(self, stakes: Mapping[str, Cents], cards: Cards) -> Mapping[str, Cents]:
        """The same stakes, with each bet that needs numbers put on some."""
        return self._bettor.on_spots(stakes, cards)

    def _another_hand(self, gone: Iterable[Card]) -> tuple[Card, ...]:
        picker = CardPicker(self.game, self.rng, gone)
        size = self.game.places[PLAYER]
        if self.rng.random() < _SHARE_OF_SEATS_WITH_RELATED_CARDS:
            return tuple(picker.related(size))
        return tuple(picker.at_random(size))

    def _rounds_that_fit(
        self, case: Case, stakes: Mapping[str, Cents], *, briefly: bool
    ) -> Iterator[Settlement]:
        """The first round that fits, and any others that come soon after it."""
        game = self.game
        # Draws, spins, rolls and deals until a match cannot be aimed, and are left to chance.
        can_be_aimed = not game.device and not game.draws and not game.deal_until
        tries = _TRIES_WHEN_AIMED if can_be_aimed else _TRIES_BY_CHANCE
        if briefly:
            tries //= _BRIEF_DIVISOR
        # Cards that are picked to make close calls would help the rival.
        needs_a_poor_rival = any(aim.off_the_board for aim in case.aims)
        last_try = tries
        for attempt in range(tries):
            if attempt > last_try:
                return
            if can_be_aimed:
                fair = attempt < _FAIR_TRIES or needs_a_poor_rival
                cards = aimed_cards(game, case.aims, self.rng, fair=fair)
            else:
                cards = deal_at_random(game, self.rng)
                if not might_lead(game, case.aims, cards):
                    continue
            intent = _intent_for(case, is_slow_to_come=2 * attempt > tries)
            dealt = self._settled(cards, self.on_spots(stakes, cards), intent)
            failed_to_fold = case.folds and not dealt.folded
            if not failed_to_fold and case.fits(dealt):
                last_try = min(last_try, attempt + _TRIES_FOR_BETTER_PLAY)
                yield dealt

    def _weakest_fold(self, fitting: Iterable[Settlement]) -> Settlement | None:
        """The first hand that players do fold. If the case needs a better one, the weakest."""
        too_good = []
        for dealt in fitting:
            if hand_that_folded(dealt).prospect <= Prospect.WEAK:
                return dealt
            too_good.append(dealt)
        return min(too_good, key=hand_that_folded, default=None)

    def _likeliest_to_stay(self, fitting: Iterable[Settlement]) -> Settlement | None:
        """The first round that its player would have played out, or else the nearest to one."""
        too_poor = []
        for dealt in fitting:
            if self.rng.random() < chance_of_staying(dealt):
                return dealt
            too_poor.append(dealt)
        return max(too_poor, key=chance_of_staying, default=None)

    def _perhaps_with_a_winner(self, dealt: Settlement) -> Settlement:
        """On a layout, most seats that lose everything are given one more bet, which wins."""
        game = self.game
        wins_something = any(result.pay > 0 for result in dealt.bets.values())
        if not game.device or game.decisions or wins_something:
            return dealt
        if self.rng.random() >= _SHARE_OF_LOSING_LAYOUTS_GIVEN_A_WINNER:
            return dealt
        cards = dealt.round.cards
        # For each kind of bet that the seat has, its name as it lies on the layout.
        placed = {game.bet(name).kind: name for name in dealt.round.stakes}
        winners = []
        every_bet = self.on_spots(self._bettor.staked(game.opening_bets), cards)
        for name, result in self._settled(cards, every_bet, Intent.STAY).bets.items():
            stands_alone = name in every_bet and not result.bet.needs
            if result.pay > 0 and stands_alone and self._bettor.would_add(result.bet.kind, placed):
                winners.append(result.bet)
        if not winners:
            return dealt
        winner = self.rng.choice(winners)
        placed[winner.kind] = winner.name
        stakes = {placed[kind]: stake for kind, stake in self._bettor.staked(placed).items()}
        return self._settled(cards, stakes, Intent.STAY)

    def _settled(self, cards: Cards, stakes: Mapping[str, Cents], intent: Intent) -> Settlement:
        return play_out(self.game, cards, stakes, partial(choose, self.game, self.rng, intent))


def _intent_for(case: Case, *, is_slow_to_come: bool) -> Intent:
    if case.folds:
        return Intent.FOLD
    if is_slow_to_come:
        return Intent.STAY_ANYHOW
    return Intent.STAY
