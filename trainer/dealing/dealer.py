"""Deals rounds until the referee says that one fits the case."""

from collections.abc import Iterable, Mapping
from random import Random

from rules.cards import Card
from rules.game import Game
from rules.money import Cents
from rules.referee import settle
from rules.settlement import Round, Settlement
from rules.steps import PLAYER
from trainer.dealing.cases import Case, is_weak
from trainer.dealing.pack import Pack
from trainer.dealing.stakes import pick_stake, stake_range

Cards = dict[str, tuple[Card, ...]]

_TRIES = 300
# The first tries leave the other cards to chance, so that ordinary cases look like real play.
_FAIR_TRIES = 12


class Dealer:
    def __init__(self, game: Game, level: int, rng: Random) -> None:
        self.game = game
        self.level = level
        self.rng = rng

    def deal(self, case: Case, tries: int = _TRIES) -> Settlement | None:
        """None where the case does not come, as a tie does not where one side wins ties."""
        stakes = self._stakes(case)
        for attempt in range(tries):
            cards = self._cards(case, fair=attempt < _FAIR_TRIES)
            dealt = settle(self.game, Round(cards, stakes, self._choices(stakes, case.folds)))
            if case.fits(dealt):
                return dealt
        return None

    def another_seat(
        self, shared: Mapping[str, tuple[Card, ...]], gone: Iterable[Card]
    ) -> Settlement:
        """One more player against the same cards, who folds a weak hand as real players do."""
        pack = Pack(self.game, self.rng, gone)
        pick = pack.related if self.rng.random() < 0.4 else pack.at_random
        cards = {**shared, PLAYER: tuple(pick(self.game.places[PLAYER]))}
        stakes = self._stakes(Case("", bool))
        dealt = settle(self.game, Round(cards, stakes, self._choices(stakes, folds=False)))
        if is_weak(dealt) and self.rng.random() < 0.7:
            return settle(self.game, Round(cards, stakes, self._choices(stakes, folds=True)))
        return dealt

    def _stakes(self, case: Case) -> dict[str, Cents]:
        game, opening = self.game, self.game.opening_bets
        names = {case.bet.opened_by} if case.bet else set()
        if not case.alone:
            names |= {decision.bet for decision in game.decisions}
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

    def _choices(self, stakes: Mapping[str, Cents], folds: bool) -> list[str]:
        made = []
        for decision in (each for each in self.game.decisions if each.bet in stakes):
            offered = list(decision.choices.values())
            choice = self.rng.choice([each for each in offered if each.folds == folds] or offered)
            made.append(choice.name)
            if choice.folds:
                break
        return made

    def _cards(self, case: Case, *, fair: bool) -> Cards:
        game, pack, cards = self.game, Pack(self.game, self.rng), Cards()
        for name, aim in case.aims:
            hand = game.hands[name]
            if cards.keys().isdisjoint(hand.places):
                held = pack.aimed_at(hand, aim)
                self.rng.shuffle(held)
                for place in hand.places:
                    cards[place], held = (
                        tuple(held[: game.places[place]]),
                        held[game.places[place] :],
                    )
        for place, size in game.places.items():
            if place not in cards:
                held = pack.at_random(size) if fair else self._suggestive(pack, size, cards)
                cards[place] = tuple(self.rng.sample(held, size))
        return {place: cards[place] for place in game.places}

    def _suggestive(self, pack: Pack, size: int, dealt: Cards) -> list[Card]:
        rivals = [held for held in dealt.values() if len(held) == size]
        if rivals and self.rng.random() < 0.7:
            return pack.like(rivals[0])
        return pack.related(size) if self.rng.random() < 0.6 else pack.at_random(size)
