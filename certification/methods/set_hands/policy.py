"""Best play for real cards."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from certification.counting.card_rows import Array
from certification.methods.compiled.results import class_code
from certification.methods.method import RoundAtDecision
from certification.methods.set_hands.kinds import list_kinds
from certification.methods.set_hands.one_hand import hand_of, results_of
from certification.methods.set_hands.real_hands import RealHand, choice_with_low, real_hand
from certification.methods.set_hands.rivals import Result
from certification.methods.set_hands.shape import SetShape
from certification.methods.set_hands.splits import FOUL, low_places
from certification.methods.set_hands.tables import Tables, make_tables
from certification.resources import Resources
from rules.model.choices import Choice

# What a foul setting counts as, so that it is never chosen.
_WORSE_THAN_A_LOSS = Result.DEALER - 1


@dataclass(frozen=True)
class HiddenDealerPolicy:
    """Best play as the whole count found it."""

    shape: SetShape
    # [kind]: the best split, unless the code of the hand's class is among the exceptions.
    usual_split: Array
    exceptions: Mapping[int, int]

    def choose(self, round: RoundAtDecision) -> Choice:
        shape = self.shape
        cards = shape.game.hands[shape.player].pick(round.cards)
        hand = real_hand(cards, self._codes, shape.setting.high.cards)
        code = class_code(sorted(hand.masks, reverse=True), hand.jokers)
        return _choice(shape, round, hand, self.exceptions.get(code, self.usual_split[hand.kind]))

    @cached_property
    def _codes(self) -> Array:
        setting = self.shape.setting
        return list_kinds(self.shape.deck, setting.cards, setting.high.cards).codes


@dataclass(frozen=True)
class SeenDealerPolicy:
    """Best play against a hand that is in view: a win if there is one, and else not a loss."""

    shape: SetShape

    def choose(self, round: RoundAtDecision) -> Choice:
        tables = self._tables
        hand = hand_of(tables, self.shape.player, round.cards)
        rival = hand_of(tables, self.shape.dealer, round.cards).kind
        high, low = tables.splits.high[hand.kind], tables.splits.low[hand.kind]
        results = results_of(
            self.shape, high - tables.rivals.high[rival], low - tables.rivals.low[rival]
        )
        results[high == FOUL] = _WORSE_THAN_A_LOSS
        split = tables.way.split[hand.kind]
        if results[split] < results.max():
            split = results.argmax()
        return _choice(self.shape, round, hand, split)

    @cached_property
    def _tables(self) -> Tables:
        return make_tables(self.shape, Resources(cores=1))


def _choice(shape: SetShape, round: RoundAtDecision, hand: RealHand, split: int) -> Choice:
    low = [hand.cards[place] for place in low_places(shape.setting)[split]]
    return choice_with_low(round.decision, low)
