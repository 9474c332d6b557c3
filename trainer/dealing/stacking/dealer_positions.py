"""The positions that the dealer's hand can be in. Each keeps an example, as the player's do."""

from collections.abc import Sequence
from functools import cached_property

from rules.equipment.cards import Card, Cards
from rules.model.game import Game
from rules.rankings.values import HandValue
from rules.referee.hands import Hands
from rules.referee.walk import turn_at
from trainer.dealing.stacking.counting import CardKind, Tally, counting_of, kind_of, nameless


class DealerPosition:
    """The dealer's hand after some cards."""

    def __init__(self, graph: "DealerGraph", cards: tuple[Card, ...], tally: Tally) -> None:
        self._graph = graph
        self.cards = cards
        self.tally = tally

    @cached_property
    def value(self) -> HandValue:
        return nameless(self._graph.counting.ranking.value(self.cards))

    @property
    def is_dealt(self) -> bool:
        """Whether it has all the cards that it gets before it draws."""
        return len(self.cards) >= self._graph.counting.hand.size

    @cached_property
    def after_cards(self) -> list["DealerPosition"]:
        """The position that each kind of card leads to. Empty where the hand is finished."""
        graph = self._graph
        if self.is_dealt and not graph.draws(self):
            return []
        return [graph.after(self, kind) for kind in graph.counting.kinds]


class DealerGraph:
    """Every position of the hand that the player plays against."""

    def __init__(self, game: Game, name: str, table: Cards) -> None:
        """`table` has some cards for every place, in case a rule looks at them."""
        self._game = game
        self._table = table
        self.counting = counting_of(game, name)
        self.start = DealerPosition(self, (), Tally())
        self._known: dict[Tally, DealerPosition] = {}

    def after(self, position: DealerPosition, kind: CardKind) -> DealerPosition:
        tally = self.counting.after(position.tally, kind)
        if tally not in self._known:
            self._known[tally] = DealerPosition(self, (*position.cards, kind.cards[0]), tally)
        return self._known[tally]

    def holding(self, cards: Sequence[Card]) -> DealerPosition:
        position = self.start
        for card in cards:
            position = self.after(position, kind_of(self.counting, card))
        return position

    def draws(self, position: DealerPosition) -> bool:
        draw = self._game.repeating_draw
        name = self.counting.hand.name
        if draw is None or draw.to != name:
            return False
        hands = Hands(self._game, {**self._table, name: position.cards})
        hands[name] = position.value
        return turn_at(draw, hands, ()).draws
