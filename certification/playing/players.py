"""Players who choose from real cards: by best play, or by a simple rule."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Protocol

from certification.analysis.analyser import Analyser
from certification.methods.method import Policy, RoundAtDecision
from rules.basics.money import Cents
from rules.equipment.cards import Card
from rules.model.choices import Choice
from rules.model.game import Game
from rules.model.hands import Hand
from rules.model.moves import moves_in
from rules.model.steps import DECLINE, PLAYER, Deal, Decision
from rules.rankings.matchers import AtLeast, Score
from rules.rankings.patterns import PatternRanking
from rules.rankings.points import Busting, PointsRanking
from rules.referee.state import NeedsChoice

# A plain player in a turn draws on this much less than the limit: on 16, where 21 is the most.
_SHORT_OF_THE_LIMIT = 5


class Player(Protocol):
    """Someone who makes a round's decisions, from the cards that the rules show."""

    def choose(self, state: NeedsChoice) -> Choice: ...


class BestPlayer:
    """A player who makes the choice that the analyser found best."""

    def __init__(self, policy: Policy) -> None:
        self._policy = policy

    def choose(self, state: NeedsChoice) -> Choice:
        return self._policy.choose(round_at(state))


def round_at(state: NeedsChoice) -> RoundAtDecision:
    """The referee's state, as the analyser takes it."""
    so_far, box = state.so_far, state.box
    if box is None:
        return RoundAtDecision(state.decision, so_far.choices, so_far.cards)
    offered = tuple(state.offered.values())
    return RoundAtDecision(state.decision, box.moves, so_far.cards, box.cards, offered)


def best_player(analyser: Analyser, stakes: Mapping[str, Cents]) -> Player:
    """A player who does what is best for the main bet, with caps and rounding at `stakes`."""
    main = analyser.game.main_bet
    if main is None:
        return SimplePlayer(analyser.game, None)
    strategy = analyser.strategy(stakes.get(main.name))
    return BestPlayer(strategy.solution.policy())


@dataclass(frozen=True)
class SimplePlayer:
    """A player who stays in as cheaply as can be, but folds a whole hand below `least`."""

    game: Game
    least: AtLeast | Score | None

    @cached_property
    def hand(self) -> Hand | None:
        """The player's hand, if it can be ranked by the last decision."""
        game = self.game
        name = game.showdown.first if game.showdown else PLAYER
        hand = game.hands.get(name)
        if hand and any(self._deals_to_rank(hand, decision) for decision in game.decisions):
            return hand
        return None

    def choose(self, state: NeedsChoice) -> Choice:
        wants_to_fold = self._is_weak(state)
        offered = state.by_wager
        for choice in offered:
            if choice.folds == wants_to_fold:
                return choice
        return offered[0]

    def _is_weak(self, state: NeedsChoice) -> bool:
        if self.least is None or self.hand is None:
            return False
        held: tuple[Card, ...] = ()
        for deal in self._deals_to_rank(self.hand, state.decision):
            held += state.so_far.cards[deal.to][deal.start : deal.stop]
        return bool(held) and not self.least.fits(self.hand.ranking.value(held))

    def _deals_to_rank(self, hand: Hand, decision: Decision) -> list[Deal]:
        """The hand's deals that the player has seen, or none if they are too few to rank."""
        seen = [deal for deal in self.game.seen_at(decision) if hand.takes(deal)]
        needed = hand.ranking.best_of if isinstance(hand.ranking, PatternRanking) else hand.size
        if sum(deal.cards for deal in seen) < needed:
            return []
        return seen


@dataclass(frozen=True)
class TotalPlayer:
    """A player in a turn who only takes cards, up to a total, and then stands."""

    game: Game

    @cached_property
    def most_to_draw_on(self) -> int:
        return self._busting.limit - _SHORT_OF_THE_LIMIT

    def choose(self, state: NeedsChoice) -> Choice:
        offered = state.by_wager
        if state.box is None:
            return state.offered[DECLINE]
        points = self._ranking.value(state.box.cards).points
        wants_a_card = points is not None and points <= self.most_to_draw_on
        playing_on = [move for move in moves_in(tuple(offered)) if not move.gives_up]
        for move in playing_on:
            if not move.wager and move.takes_a_card == wants_a_card:
                return move
        return (playing_on or offered)[0]

    @cached_property
    def _ranking(self) -> PointsRanking:
        assert self.game.turn
        ranking = self.game.hands[self.game.turn.hand].ranking
        assert isinstance(ranking, PointsRanking)
        return ranking

    @cached_property
    def _busting(self) -> Busting:
        assert self._ranking.busting
        return self._ranking.busting


class HouseWayPlayer:
    """A player who has every hand set the house way."""

    def choose(self, state: NeedsChoice) -> Choice:
        from rules.model.setting.parts import HOUSE_WAY

        return state.offered[HOUSE_WAY]


@dataclass(frozen=True)
class OfferTaker:
    """A player who takes every bet that is offered, and otherwise chooses as another would."""

    game: Game
    other: Player
    # What to put on each offered bet.
    stakes: Mapping[str, Cents]

    def choose(self, state: NeedsChoice) -> Choice:
        for offer in self.game.offers:
            if state.decision is offer.decision:
                return offer.accept.at(self.stakes[offer.bet])
        return self.other.choose(state)
