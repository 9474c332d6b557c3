"""Players who choose from real cards: by best play, or by a simple rule."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Protocol

import numpy as np

from certification.analysis.analyser import Analyser
from certification.analysis.strategy import Strategy
from certification.counting.card_rows import Array
from certification.counting.positions import Keys, Positions, row_of
from certification.counting.symmetry import card_swaps
from rules.basics.money import Cents
from rules.equipment.cards import Cards
from rules.model.game import Game
from rules.model.hands import Hand
from rules.model.steps import PLAYER, Choice, Deal, Decision, Play
from rules.rankings.matchers import AtLeast, Score
from rules.rankings.patterns import PatternRanking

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
        swaps = card_swaps(game)
        if len(self._deals) == 1 and len(positions) * len(swaps) <= _MOST_REMEMBERED:
            for swap in swaps:
                rows = np.sort(swap[positions.draws.cards], axis=1).tolist()
                self._known.update(zip(map(bytes, rows), range(len(rows)), strict=True))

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
        self._picks: dict[tuple[int, Play], Array] = dict(strategy.solution.picks.items())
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
        return decision.by_wager[int(self._picks[turn, play][self._finders[turn].row(cards)])]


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
        game = self.game
        hand = game.hands.get(game.showdown.first if game.showdown else PLAYER)
        return hand if hand and any(self._seen(hand, each) for each in game.decisions) else None

    def choose(
        self,
        cards: Cards,
        decision: Decision,
        offered: Mapping[str, Choice],
        made: Sequence[Choice],
    ) -> Choice:
        weak = False
        if self.least and self.hand and (seen := self._seen(self.hand, decision)):
            held = tuple(card for d in seen for card in cards[d.to][d.start : d.start + d.cards])
            weak = not self.least.fits(self.hand.ranking.value(held))
        choices = [choice for choice in decision.by_wager if choice.name in offered]
        return next((choice for choice in choices if choice.folds == weak), choices[0])

    def _seen(self, hand: Hand, decision: Decision) -> list[Deal]:
        """The hand's deals so far, if they are enough to rank."""
        seen = list(filter(hand.takes, self.game.seen_at(decision)))
        least = hand.ranking.best_of if isinstance(hand.ranking, PatternRanking) else hand.size
        return seen if sum(deal.cards for deal in seen) >= least else []
