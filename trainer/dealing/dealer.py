"""Deals rounds until the referee says that one fits the case."""

from collections.abc import Iterable, Mapping
from functools import partial
from itertools import chain
from random import Random

from rules.basics.money import Cents
from rules.equipment.cards import Card, Cards
from rules.model.choices import Choice
from rules.model.game import Game
from rules.model.steps import PLAYER
from rules.referee.dealing import deal_at_random, play_out
from rules.referee.settlement import Settlement
from rules.referee.state import NeedsChoice
from trainer.dealing.card_picker import CardPicker
from trainer.dealing.cases import Case, is_weak
from trainer.dealing.stakes import pick_stake, stake_range
from trainer.dealing.traps import Aims, board_of
from trainer.topic_name import TopicName

_TRIES = 300
# Draws, spins and rolls cannot be aimed, and are left to chance.
_TRIES_BY_CHANCE = 4000
# The first tries leave the other cards to chance, so that ordinary cases look like real play.
_FAIR_TRIES = 12
# In a game with more bets than this, a seat makes only a few of them.
_FEW_BETS = 4


class Dealer:
    def __init__(self, game: Game, level: int, rng: Random) -> None:
        self.game = game
        self.level = level
        self.rng = rng

    def deal(self, case: Case, *, briefly: bool = False) -> Settlement | None:
        """None where the case does not come, as a tie does not where one side wins ties."""
        game, stakes = self.game, self._stakes(case)
        by_chance = bool(game.device or game.draws)
        tries = _TRIES_BY_CHANCE if by_chance else _TRIES
        for attempt in range(tries // 7 if briefly else tries):
            fair = attempt < _FAIR_TRIES
            cards = deal_at_random(game, self.rng) if by_chance else self._cards(case, fair=fair)
            dealt = self._settled(cards, self.on_spots(stakes, cards), case.folds)
            if (dealt.folded or not case.folds) and case.fits(dealt):
                return dealt
        return None

    def completed(self, cards: Cards) -> Cards:
        """With the shared cards that another seat's choice might call for."""
        pack, places = CardPicker(self.game, self.rng, chain(*cards.values())), self.game.places
        short = {at: size - len(cards.get(at, ())) for at, size in places.items() if at != PLAYER}
        return {
            **cards,
            **{at: (*cards.get(at, ()), *pack.at_random(n)) for at, n in short.items()},
        }

    def another_seat(self, shared: Cards, gone: Iterable[Card]) -> Settlement:
        """One more player against the same cards, who folds a weak hand as real players do."""
        pack = CardPicker(self.game, self.rng, gone)
        pick = pack.related if self.rng.random() < 0.4 else pack.at_random
        cards = {**shared, PLAYER: tuple(pick(self.game.places[PLAYER]))}
        stakes = self._stakes(Case(TopicName.of(), bool))
        dealt = self._settled(cards, stakes, folds=False)
        if is_weak(dealt) and self.rng.random() < 0.7:
            return self._settled(cards, stakes, folds=True)
        return dealt

    def on_spots(self, stakes: Mapping[str, Cents], cards: Cards) -> Mapping[str, Cents]:
        """Bets that name numbers go more often than by chance where those numbers have come."""
        if not self.game.device:
            return stakes
        came, placed = cards[self.game.device.name], {}
        for bet, stake in ((self.game.bets[name], stake) for name, stake in stakes.items()):
            near = [spot for spot in bet.spots if not spot.faces.isdisjoint(came)]
            spots = near if near and self.rng.random() < 0.65 else bet.spots
            placed[bet.name_on(self.rng.choice(spots)) if spots else bet.name] = stake
        return placed

    def _settled(self, cards: Cards, stakes: Mapping[str, Cents], folds: bool) -> Settlement:
        return play_out(self.game, cards, stakes, partial(self._choose, folds))

    def _stakes(self, case: Case) -> dict[str, Cents]:
        game, opening = self.game, self.game.opening_bets
        names = {case.bet.opened_by} if case.bet else set()
        if not case.alone:
            names |= {decision.bet for decision in game.decisions}
            if len(opening) > _FEW_BETS:
                names |= set(self.rng.sample(list(opening), self.level))
            else:
                names |= {name for name in opening if self.rng.random() < 0.5 + 0.15 * self.level}
        names = names or {next(iter(opening))}
        for _ in opening:
            names |= {opening[name].needs or name for name in names}
        stakes = {
            n: pick_stake(game, bet, self.level, self.rng)
            for n, bet in opening.items()
            if n in names
        }
        if case.bet and case.at_maximum:
            stakes[case.bet.opened_by] = stake_range(opening[case.bet.opened_by])[1]
        return stakes

    def _choose(self, folds: bool, state: NeedsChoice) -> Choice:
        """One who means to fold goes on as cheaply as can be, and folds at some turn."""
        decision = state.decision
        choices = [choice for choice in decision.by_wager if choice.name in state.offered]
        staying = [choice for choice in choices if not choice.folds] or choices
        if folds:
            now = decision is self.game.decisions[-1] or self.rng.random() < 0.4
            return next((choice for choice in choices if choice.folds and now), staying[0])
        # Real players mostly bet the least or the most.
        return self.rng.choice([*staying, *[staying[0], staying[-1]] * 2 * (len(staying) > 2)])

    def _cards(self, case: Case, *, fair: bool) -> Cards:
        game, pack = self.game, CardPicker(self.game, self.rng)
        laid: dict[tuple[str, int], Card] = {}
        for name, aim in case.aims or (() if fair else self._close_call()):
            hand = game.hands.get(name) or board_of(game)
            assert hand
            slots = [(at, n) for at in hand.places for n in range(game.places[at])[hand.span(at)]]
            if laid.keys().isdisjoint(slots):
                laid.update(
                    zip(self.rng.sample(slots, len(slots)), pack.aimed_at(hand, aim), strict=True)
                )
        cards: dict[str, tuple[Card, ...]] = {}
        aimed = {place for place, _ in laid}
        for place in sorted(game.places, key=lambda place: place not in aimed):
            size = game.places[place]
            if place in aimed:
                cards[place] = tuple(
                    laid.get((place, n)) or pack.at_random(1)[0] for n in range(size)
                )
            else:
                held = pack.at_random(size) if fair else self._suggestive(pack, size, cards)
                cards[place] = tuple(self.rng.sample(held, size))
        return {place: cards[place] for place in game.places}

    def _close_call(self) -> Aims:
        """Now and then, two hands that only just qualify."""
        showdown = self.game.showdown
        if not showdown or not showdown.qualifier or self.rng.random() > 0.25:
            return ()
        return (showdown.first, showdown.qualifier), (showdown.second, showdown.qualifier)

    def _suggestive(self, pack: CardPicker, size: int, dealt: Cards) -> list[Card]:
        rivals = [held for held in dealt.values() if size - 1 <= len(held) <= size]
        if rivals and self.rng.random() < 0.7:
            return pack.like(rivals[0]) + pack.at_random(size - len(rivals[0]))
        board = board_of(self.game)
        shared = dealt.get(board.name, ()) if board else ()
        return pack.related(size, shared) if self.rng.random() < 0.6 else pack.at_random(size)
