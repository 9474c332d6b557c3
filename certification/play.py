"""Real rounds, played by the analyser's strategy and settled by the referee."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from random import Random
from typing import Protocol

import numpy as np

from certification.analyser import Analyser
from certification.counting.positions import Keys, Positions, row_of
from certification.counting.stages import Lane
from certification.strategy import Strategy
from rules.bets import Bet
from rules.cards import Card, Cards
from rules.course import deal_at_random, play_out
from rules.game import Game, Hand
from rules.money import Cents
from rules.rankings.matchers import AtLeast, Score
from rules.rankings.patterns import PatternRanking
from rules.referee import settle
from rules.settlement import Settlement
from rules.steps import PLAYER, Choice, Decision

_MOST_REMEMBERED = 1 << 16


class Player(Protocol):
    def choose(
        self,
        cards: Cards,
        decision: Decision,
        offered: Mapping[str, Choice],
        made: Sequence[Choice],
    ) -> Choice: ...


class Finder:
    """Finds real cards among positions that list only one of each class of suits."""

    def __init__(self, game: Game, positions: Positions) -> None:
        self._deals = positions.deals
        self._keys = Keys(game, positions.deals)
        listed = self._keys.as_dealt(positions.draws.cards)
        self._rows = np.argsort(listed).astype(np.int32)
        self._listed = listed[self._rows]
        self._known: dict[bytes, int] = {}

    def row(self, cards: Cards) -> int:
        seen = row_of(self._deals, cards)
        if (row := self._known.get(bytes(seen))) is None:
            keys = self._keys.in_every_suit(seen)
            places = np.searchsorted(self._listed[:-1], keys)
            row = int(self._rows[places[(self._listed[places] == keys).argmax()]])
            if len(self._known) < _MOST_REMEMBERED:
                self._known[bytes(seen)] = row
        return row


class BestPlayer:
    def __init__(self, strategy: Strategy) -> None:
        stages = (stage for stage in strategy.method.stages if stage.decision)
        self._finders = [Finder(strategy.game, stage.positions) for stage in stages]
        self._picks = strategy.solution.picks
        self._last_word = strategy.method.last_word(strategy.value)

    def choose(
        self,
        cards: Cards,
        decision: Decision,
        offered: Mapping[str, Choice],
        made: Sequence[Choice],
    ) -> Choice:
        turn, play = decision.turn, tuple(made)
        if self._last_word and turn == len(self._finders):
            return self._last_word(cards, play)
        return decision.by_wager[int(self._picks[Lane(turn, play)][self._finders[turn].row(cards)])]


def best_player(analyser: Analyser, stakes: Mapping[str, Cents]) -> Player:
    decisions = analyser.game.decisions
    if not decisions:
        return SimplePlayer(analyser.game, None)
    return BestPlayer(analyser.strategy(stakes.get(decisions[0].bet)))


@dataclass(frozen=True)
class SimplePlayer:
    """Stays in as cheaply as it can, but folds a whole hand that is below `least`."""

    game: Game
    least: AtLeast | Score | None

    @cached_property
    def hand(self) -> Hand | None:
        """The player's hand, if it can be ranked by the last decision."""
        showdown, hands = self.game.showdown, self.game.hands
        hand = hands.get(showdown.first if showdown else PLAYER)
        last = self.game.decisions[-1:]
        return (
            hand if hand and any(self._held(hand, each, {}) is not None for each in last) else None
        )

    def choose(
        self,
        cards: Cards,
        decision: Decision,
        offered: Mapping[str, Choice],
        made: Sequence[Choice],
    ) -> Choice:
        held = self.least and self.hand and self._held(self.hand, decision, cards)
        weak = bool(
            held and self.least and self.hand and not self.least.fits(self.hand.ranking.value(held))
        )
        choices = [choice for choice in decision.by_wager if choice.name in offered]
        return next((choice for choice in choices if choice.folds == weak), choices[0])

    def _held(self, hand: Hand, decision: Decision, cards: Cards) -> tuple[Card, ...] | None:
        seen = [deal for deal in self.game.seen_at(decision) if hand.takes(deal)]
        least = hand.ranking.best_of if isinstance(hand.ranking, PatternRanking) else hand.size
        if sum(deal.cards for deal in seen) < least:
            return None
        return tuple(c for d in seen for c in cards.get(d.to, ())[d.start : d.start + d.cards])


def one_of_each_bet(game: Game, stake: Callable[[Bet], Cents]) -> dict[str, Cents]:
    """A stake on every opening bet. One that names numbers goes on the middle of its spots."""
    return {
        bet.name_on(bet.spots[len(bet.spots) // 2]) if bet.spots else bet.name: stake(bet)
        for bet in game.opening_bets.values()
    }


def played_rounds(
    game: Game, player: Player, stakes: Mapping[str, Cents], count: int, rng: Random
) -> Iterable[Settlement]:
    """Random rounds, settled by the referee."""
    for _ in range(count):
        cards = deal_at_random(game, rng)
        yield settle(game, play_out(game, cards, stakes, partial(player.choose, cards)))


def plays_best(player: Player, dealt: Settlement) -> bool | None:
    """None where the round does not give all the cards that the player saw."""
    game, cards, made = dealt.game, dealt.round.cards, dealt.choices
    for at, choice in enumerate(made):
        decision = game.decisions[choice.turn]
        if any(len(cards.get(d.to, ())) < d.start + d.cards for d in game.seen_at(decision)):
            return None
        if player.choose(cards, decision, decision.choices, made[:at]) is not choice:
            return False
    return True
