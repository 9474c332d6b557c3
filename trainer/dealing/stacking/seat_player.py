"""One seat's play in a stacked round: the cards that it is given, and the choices that it makes."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random

from rules.basics.money import Cents
from rules.equipment.cards import Card, Cards
from rules.model.choices import Accept, Choice
from rules.model.game import Game
from rules.model.moves import Move
from rules.model.steps import PLAYER
from rules.referee.boxes import Box, Boxes, most_to_add
from rules.referee.state import NeedsCards, NeedsChoice
from rules.referee.wagers import most_on_offer
from trainer.dealing.stacking.chart import Chart
from trainer.dealing.stacking.counting import kind_of
from trainer.dealing.stacking.fixed_cards import FixedCards
from trainer.dealing.stacking.positions import Position
from trainer.dealing.stacking.shoe import StackedShoe
from trainer.dealing.stacking.steering import Latitude, PlayerSteering
from trainer.dealing.stacking.wish import ANYTHING, Wish
from trainer.dealing.stakes import smaller_stake

_SHARE_OF_MOVES_THAT_SLIP = 0.1
_SHARE_OF_OFFERS_TAKEN = 0.25
_SHARE_MADE_FOR_LESS = 0.15
_SHARE_STEERED_ON_THE_SECOND_HAND = 0.5


@dataclass
class SeatPlayer:
    """Gives the referee each card and each choice of one round."""

    game: Game
    level: int
    rng: Random
    shoe: StackedShoe
    chart: Chart
    # The shared cards that are settled on already, by place.
    shared: Cards
    wish: Wish = ANYTHING
    fixed: FixedCards = field(default_factory=dict)
    latitude: Latitude = Latitude.BY_THE_CHART
    # None where there is no goal, or it has been met.
    steering: PlayerSteering | None = None

    def __post_init__(self) -> None:
        self._spares_first_hand = self.rng.random() < _SHARE_STEERED_ON_THE_SECOND_HAND
        # The hand as it is first dealt, before the referee has made a box of it.
        self._being_dealt = self.chart.graph.start

    # Cards.

    def deal(self, state: NeedsCards) -> tuple[Card, ...]:
        held = len(state.so_far.cards.get(state.place, ()))
        return tuple(self._card(state, held + more) for more in range(state.number))

    def _card(self, state: NeedsCards, number: int) -> Card:
        if state.place != PLAYER:
            planned = self.shared.get(state.place, ())
            if number < len(planned):
                return planned[number]
            return self.fixed.get((state.place, number)) or self.shoe.draw()
        boxes = state.so_far.boxes
        graph = self.chart.graph
        if boxes and state.box:
            following = graph.after_each_card(graph.position_of(state.box, len(boxes.all)))
        else:
            following = graph.after_each_card(self._being_dealt)
        card = self.fixed.get((PLAYER, number)) or self._steered_card(following, boxes)
        reached = following[graph.counting.kinds.index(kind_of(graph.counting, card))]
        self._being_dealt = reached
        self._note(reached)
        return card

    def _steered_card(self, following: Sequence[Position], boxes: Boxes | None) -> Card:
        steering = self._steering_for(boxes)
        if steering is None:
            return self.shoe.draw()
        if boxes is None or len(boxes.all[boxes.finished].cards) > 1:
            return self.shoe.draw(steering.cards_for(following))
        # Another split keeps nearly any goal in reach, and so would come far too often.
        if kinds := steering.cards_without_a_split(following):
            return self.shoe.draw(kinds)
        if self._can_wait_for_a_later_hand(steering, boxes):
            return self.shoe.draw()
        return self.shoe.draw(steering.cards_for(following))

    def _steering_for(self, boxes: Boxes | None) -> PlayerSteering | None:
        """None for a hand that is left to chance, as the first of a split may be."""
        steering = self.steering
        if steering is None or boxes is None:
            return steering
        is_spared = self._spares_first_hand and boxes.finished == 0
        if is_spared and self._can_wait_for_a_later_hand(steering, boxes):
            return None
        return steering

    def _can_wait_for_a_later_hand(self, steering: PlayerSteering, boxes: Boxes) -> bool:
        for box in boxes.all[boxes.finished + 1 :]:
            position = self.chart.graph.position_of(box, len(boxes.all))
            if steering.cards_without_a_split(position.after_cards):
                return True
        return False

    def _note(self, position: Position) -> None:
        if self.steering and self.steering.is_met(position):
            self.steering = None

    # Choices.

    def choose(self, state: NeedsChoice) -> Choice:
        boxes = state.so_far.boxes
        if state.box is None or boxes is None:
            return self._answer_to_offer(state)
        position = self.chart.graph.position_of(state.box, len(boxes.all))
        for move in self._moves_in_mind(state, boxes, position):
            if move.name in state.offered:
                self._note(position.after_moves[move][0])
                return self._as_made(move, state.box)
        # The chart knows no ranks or suits, so a move's condition can surprise it.
        return state.by_wager[0]

    def _moves_in_mind(self, state: NeedsChoice, boxes: Boxes, position: Position) -> list[Move]:
        """The moves that the player would make, in order of preference."""
        if position.is_finished:
            return []
        by_the_chart = self.chart.moves(position)
        next_card = (PLAYER, len(state.so_far.cards[PLAYER]))
        if next_card in self.fixed:
            within_reason = self.latitude.moves(self.chart, position)
            hits = [move for move in within_reason if move.takes_a_card and not move.wager]
            return [*hits, *by_the_chart]
        steering = self._steering_for(boxes)
        if steering and (steered := steering.move_for(position)):
            return [steered, *by_the_chart]
        if self.rng.random() < _SHARE_OF_MOVES_THAT_SLIP:
            return [*self.chart.human_moves(position)[1:], *by_the_chart]
        return by_the_chart

    def _as_made(self, move: Move, box: Box) -> Choice:
        if move.for_less and not move.is_free:
            return self._perhaps_for_less(move, most_to_add(box, move))
        return move

    def _answer_to_offer(self, state: NeedsChoice) -> Choice:
        offer = next(offer for offer in self.game.offers if offer.decision is state.decision)
        if offer.bet != self.wish.takes and self.rng.random() >= _SHARE_OF_OFFERS_TAKEN:
            return offer.decline
        most = most_on_offer(self.game, state.so_far.wagers, Accept(offer.bet, offer.share))
        if not most:
            return offer.decline
        return self._perhaps_for_less(offer.accept, most)

    def _perhaps_for_less(self, choice: Choice, most: Cents) -> Choice:
        for_less = self.wish.for_less
        if for_less is None:
            is_in_chips = most % self.game.procedure.chips[0].cents == 0
            for_less = not is_in_chips or self.rng.random() < _SHARE_MADE_FOR_LESS
        if for_less and (amount := smaller_stake(self.game, most, self.level, self.rng)):
            return choice.at(amount)
        return choice
