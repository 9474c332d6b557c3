"""Deals rounds until the referee says that one fits the case."""

from collections.abc import Iterable, Mapping
from functools import partial
from itertools import chain
from random import Random

from rules.basics.money import Cents
from rules.equipment.cards import Card, Cards
from rules.equipment.devices import Spot
from rules.model.bets import Bet
from rules.model.choices import Choice
from rules.model.game import Game
from rules.model.steps import PLAYER
from rules.referee.dealing import deal_at_random, play_out
from rules.referee.settlement import Settlement
from rules.referee.state import NeedsChoice
from trainer.dealing.aimed_cards import aimed_cards
from trainer.dealing.card_picker import CardPicker
from trainer.dealing.case import Case
from trainer.dealing.cases import is_weak
from trainer.dealing.stacking.stacker import Stacker
from trainer.dealing.stakes import pick_payable_stake, pick_side_stake, pick_stake, stake_range

_TRIES_WHEN_AIMED = 300
_TRIES_BY_CHANCE = 4000
# A brief search makes one try for this many of a full one.
_BRIEF_DIVISOR = 7
# The first tries leave the other cards to chance, so that ordinary cases look like real play.
_FAIR_TRIES = 12

# In a game with more bets than this, a seat makes only a few of them.
_FEW_BETS = 4
# In any other game, the chance that a seat makes a bet rises with the level.
_CHANCE_OF_A_BET = 0.5
_CHANCE_ADDED_BY_A_LEVEL = 0.15

_SHARE_OF_SEATS_WITH_RELATED_CARDS = 0.4
_SHARE_OF_WEAK_HANDS_FOLDED = 0.7
_SHARE_OF_FOLDS_MADE_EARLY = 0.4
_SHARE_OF_BETS_ON_WHAT_CAME = 0.65


class Dealer:
    """Deals a game's rounds for questions at one level, and stakes and plays for the player."""

    def __init__(self, game: Game, level: int, rng: Random) -> None:
        self.game = game
        self.level = level
        self.rng = rng
        # A round that has a turn is dealt card by card, and any other all at once.
        self.stacker = Stacker(game, level, rng) if game.turn else None

    def deal(self, case: Case, *, briefly: bool = False) -> Settlement | None:
        """A round that fits a case, or None if none comes, as with a tie that one side wins."""
        game = self.game
        stakes = self._stakes_for(case)
        if self.stacker:
            return self.stacker.deal(case, stakes, briefly=briefly)
        # Draws, spins and rolls cannot be aimed, and are left to chance.
        can_be_aimed = not game.device and not game.draws
        tries = _TRIES_WHEN_AIMED if can_be_aimed else _TRIES_BY_CHANCE
        if briefly:
            tries //= _BRIEF_DIVISOR
        for attempt in range(tries):
            if can_be_aimed:
                cards = aimed_cards(game, case.aims, self.rng, fair=attempt < _FAIR_TRIES)
            else:
                cards = deal_at_random(game, self.rng)
            dealt = self._settled(cards, self.on_spots(stakes, cards), folds=case.folds)
            failed_to_fold = case.folds and not dealt.folded
            if not failed_to_fold and case.fits(dealt):
                return dealt
        return None

    def completed(self, cards: Cards) -> Cards:
        """One seat's cards, with every shared card that another seat's choice might call for."""
        picker = CardPicker(self.game, self.rng, gone=chain(*cards.values()))
        completed = dict(cards)
        for place, size in self.game.places.items():
            if place != PLAYER:
                held = cards.get(place, ())
                completed[place] = (*held, *picker.at_random(size - len(held)))
        return completed

    def another_seat(self, shared: Cards, gone: Iterable[Card]) -> Settlement:
        """One more player against the same cards, who folds a weak hand as real players do."""
        picker = CardPicker(self.game, self.rng, gone)
        size = self.game.places[PLAYER]
        if self.rng.random() < _SHARE_OF_SEATS_WITH_RELATED_CARDS:
            held = picker.related(size)
        else:
            held = picker.at_random(size)
        cards = {**shared, PLAYER: tuple(held)}
        stakes = self.usual_stakes()
        dealt = self._settled(cards, stakes, folds=False)
        if is_weak(dealt) and self.rng.random() < _SHARE_OF_WEAK_HANDS_FOLDED:
            return self._settled(cards, stakes, folds=True)
        return dealt

    def on_spots(self, stakes: Mapping[str, Cents], cards: Cards) -> Mapping[str, Cents]:
        """The same stakes, with each bet that needs numbers put on some."""
        if not self.game.device:
            return stakes
        came = cards[self.game.device.name]
        placed = {}
        for name, stake in stakes.items():
            bet = self.game.bets[name]
            if bet.spots:
                placed[bet.name_on(self._spot_for(bet, came))] = stake
            else:
                placed[name] = stake
        return placed

    def _spot_for(self, bet: Bet, came: tuple[Card, ...]) -> Spot:
        """A spot for a bet, which holds a number that came more often than chance would have it."""
        hit = [spot for spot in bet.spots if not spot.faces.isdisjoint(came)]
        if hit and self.rng.random() < _SHARE_OF_BETS_ON_WHAT_CAME:
            return self.rng.choice(hit)
        return self.rng.choice(bet.spots)

    # Stakes.

    def usual_stakes(self) -> dict[str, Cents]:
        """The stakes of a player whom no case is about."""
        return self._staked(self._usual_bets())

    def _stakes_for(self, case: Case) -> dict[str, Cents]:
        names: set[str] = set()
        if not case.alone:
            names |= self._usual_bets()
        if case.bet and case.bet.opened_by in self.game.opening_bets:
            names.add(case.bet.opened_by)
        if self.game.turn:
            names.add(self.game.turn.bet)
        if case.bet and (offer := self.game.offer_of(case.bet)):
            names.add(offer.goes_with)
        stakes = self._staked(names, awkward=case.is_awkward)
        if case.bet and case.at_maximum:
            opening = self.game.bets[case.bet.opened_by]
            stakes[opening.name] = stake_range(opening).high
        return stakes

    def _usual_bets(self) -> set[str]:
        """The names of the bets that a player might make: the main bet, and some others."""
        opening_bets = list(self.game.opening_bets)
        if len(opening_bets) > _FEW_BETS:
            names = set(self.rng.sample(opening_bets, self.level))
        else:
            chance = _CHANCE_OF_A_BET + _CHANCE_ADDED_BY_A_LEVEL * self.level
            names = {name for name in opening_bets if self.rng.random() < chance}
        for decision in self.game.decisions:
            names.add(decision.bet)
        if self.game.turn:
            names.add(self.game.turn.bet)
        return names

    def _staked(self, names: set[str], *, awkward: bool = False) -> dict[str, Cents]:
        """A stake on each of some opening bets and all that they need, or else on the first bet."""
        opening_bets = self.game.opening_bets
        waiting = list(names or list(opening_bets)[:1])
        made = set()
        while waiting:
            bet = opening_bets[waiting.pop()]
            made.add(bet.name)
            if bet.needs and bet.needs not in made:
                waiting.append(bet.needs)
        stakes = {}
        for name, bet in opening_bets.items():
            if name in made:
                stakes[name] = self._stake_on(bet, awkward=awkward)
        return stakes

    def _stake_on(self, bet: Bet, *, awkward: bool) -> Cents:
        game = self.game
        if game.is_settled_by_hand(bet):
            return pick_payable_stake(game, bet, self.level, self.rng, awkward=awkward)
        if game.turn:
            return pick_side_stake(game, bet, self.level, self.rng)
        return pick_stake(game, bet, self.level, self.rng)

    # Play.

    def _settled(self, cards: Cards, stakes: Mapping[str, Cents], *, folds: bool) -> Settlement:
        return play_out(self.game, cards, stakes, partial(self._choose, folds))

    def _choose(self, folds: bool, state: NeedsChoice) -> Choice:
        """The player's choice. One who means to fold goes on as cheaply as can be until then."""
        offered = state.by_wager
        staying = [choice for choice in offered if not choice.folds]
        if not staying:
            staying = offered
        if not folds:
            return self._choose_a_size(staying)
        is_last_chance = state.decision is self.game.decisions[-1]
        if is_last_chance or self.rng.random() < _SHARE_OF_FOLDS_MADE_EARLY:
            for choice in offered:
                if choice.folds:
                    return choice
        return staying[0]

    def _choose_a_size(self, choices: list[Choice]) -> Choice:
        """One of some choices, given cheapest first. Players mostly bet the least or the most."""
        if len(choices) <= 2:
            return self.rng.choice(choices)
        least = choices[0]
        most = choices[-1]
        return self.rng.choice([*choices, least, most, least, most])
