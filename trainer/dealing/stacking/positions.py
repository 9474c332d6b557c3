"""The positions that a player's hand can be in, as far as the rules can tell them apart.

Each position keeps one example of itself, and the referee is asked about that example. Suits and
ranks are left out: only points, numbers of cards and moves count.
"""

from collections.abc import Callable, Hashable, Iterable
from functools import cached_property

from rules.equipment.cards import Cards
from rules.model.game import Game
from rules.model.moves import Move, moves_in
from rules.rankings.matchers import Score
from rules.rankings.values import Count, HandValue
from rules.referee.boxes import Box, Boxes, boxes_after_move, first_box
from rules.referee.hands import hands_with_box
from rules.referee.moves import moves_on_offer
from trainer.dealing.stacking.counting import Counting, Tally, counting_of, kind_of, nameless


class Position:
    """One of the player's hands: waiting for a card, waiting for a move, or finished."""

    def __init__(
        self, graph: "PlayerGraph", box: Box, tally: Tally, hands: int, *, was_ended: bool = False
    ) -> None:
        self._graph = graph
        # An example, with a stake of 1.
        self.box = box
        self.tally = tally
        # The number of hands that the seat has, wherever that bears on a split.
        self.hands = hands
        # Whether a move has ended it.
        self.was_ended = was_ended

    @cached_property
    def awaits_a_card(self) -> bool:
        return self.box.awaits_a_card or len(self.box.cards) < self._graph.counting.hand.size

    @cached_property
    def value(self) -> HandValue:
        return self._graph.value_of(self)

    @cached_property
    def after_cards(self) -> list["Position"]:
        """The position that each kind of card leads to. Empty where it waits for none."""
        if not self.awaits_a_card:
            return []
        return self._graph.after_each_card(self)

    @cached_property
    def after_moves(self) -> dict[Move, tuple["Position", ...]]:
        """The position that each move on offer leads to, or after a split the two."""
        if self.awaits_a_card or self.was_ended:
            return {}
        return self._graph.after_each_move(self)

    @cached_property
    def is_finished(self) -> bool:
        return not self.awaits_a_card and not self.after_moves


class PlayerGraph:
    """Every position of a hand in a turn."""

    def __init__(self, game: Game, table: Cards) -> None:
        """`table` has some cards for every place, in case a move's condition looks at them."""
        assert game.turn
        self._game = game
        self._turn = game.turn
        self._table = table
        self.counting = counting_of(game, game.turn.hand)
        self._split_tests = split_tests(self.counting)
        self._known: dict[Hashable, Position] = {}
        self._values: dict[Hashable, HandValue] = {}
        self.start = Position(self, first_box((), 1), Tally(), hands=1)
        # Every position that any play can reach, but those that wait for a card.
        self.positions = reached_from(self.start, lambda position: position.after_moves)

    def position_of(self, box: Box, hands: int) -> Position:
        """The position of a real hand, in a seat of so many hands."""
        example = first_box(box.cards, 1)
        for move in moves_in(box.moves):
            example = self._staked_for(example, move)
        example = example._replace(moves=box.moves, is_split=box.is_split)
        tally = Tally()
        for card in box.cards:
            tally = self.counting.after(tally, kind_of(self.counting, card))
        return self._position(example, tally, hands, self._history(example))

    def _staked_for(self, box: Box, move: Move) -> Box:
        if move.splits:
            stake = box.stake._replace(paid=0).plus(1, is_free=move.is_free)
            return box._replace(first_stake=stake, stake=stake)
        added = move.adds * box.stake.total
        return box._replace(stake=box.stake.plus(added, is_free=move.is_free))

    def value_of(self, position: Position) -> HandValue:
        box = position.box
        likeness = (position.tally, self._kind_of_split(box))
        if likeness not in self._values:
            value = hands_with_box(self._game, self._table, box)[self._turn.hand]
            self._values[likeness] = nameless(value)
        return self._values[likeness]

    def after_each_card(self, position: Position) -> list[Position]:
        box = position.box
        history = self._history(box)
        following = []
        for kind in self.counting.kinds:
            tally = self.counting.after(position.tally, kind)
            known = None
            if tally.cards > self.counting.hand.size:
                known = self._known.get(self._likeness(tally, history))
            if known is None:
                longer = box._replace(cards=(*box.cards, kind.cards[0]), awaits_a_card=False)
                known = self._position(longer, tally, position.hands, history)
            following.append(known)
        return following

    def after_each_move(self, position: Position) -> dict[Move, tuple[Position, ...]]:
        box = position.box
        if position.tally.lowest > self.counting.limit:
            return {}
        boxes = Boxes((box,) * position.hands)
        following = {}
        for move in moves_on_offer(self._game, self._turn, self._table, boxes).values():
            moved = boxes_after_move(self._turn, Boxes((box,)), move).all
            if move.splits:
                following[move] = tuple(self._one_card(one, position.hands + 1) for one in moved)
            else:
                ended = move.ends_the_hand
                following[move] = (Position(self, moved[0], position.tally, 1, was_ended=ended),)
        return following

    def _one_card(self, box: Box, hands: int) -> Position:
        tally = self.counting.after(Tally(), kind_of(self.counting, box.cards[0]))
        return self._position(box, tally, hands, self._history(box))

    def _position(self, box: Box, tally: Tally, hands: int, history: Hashable) -> Position:
        """The one position of all the hands that are like this one."""
        likeness = self._likeness(tally, history)
        if self._may_yet_split(box):
            likeness = (likeness, self.counting.ranking.values_of(box.cards[0].rank), hands)
        else:
            hands = 1
        if likeness not in self._known:
            self._known[likeness] = Position(self, box, tally, hands)
        return self._known[likeness]

    def _likeness(self, tally: Tally, history: Hashable) -> Hashable:
        if tally.lowest > self.counting.limit:
            return Count.BUST, history
        return tally, history

    def _may_yet_split(self, box: Box) -> bool:
        """Whether a hand is a pair, or has one card and may become one."""
        if self._turn.split is None or len(box.cards) > 2:
            return False
        values_of = self.counting.ranking.values_of
        return values_of(box.cards[0].rank) == values_of(box.cards[-1].rank)

    def _history(self, box: Box) -> Hashable:
        """All that bears on a hand, apart from what its cards come to."""
        moves = tuple(move.name for move in self._game.lasting_moves(box.moves))
        return moves, self._kind_of_split(box)

    def _kind_of_split(self, box: Box) -> tuple[bool, ...] | None:
        if not box.is_split:
            return None
        points = self.counting.ranking.points[box.cards[0].rank]
        return tuple(test.low <= points <= test.high for test in self._split_tests)


def reached_from(start: Position, moves: Callable[[Position], Iterable[Move]]) -> list[Position]:
    """The positions that any cards and some moves lead to, but those that wait for a card."""
    reached = {start: None}
    waiting = [start]
    while waiting:
        position = waiting.pop()
        following = list(position.after_cards)
        if position.after_moves:
            for move in moves(position):
                following += position.after_moves[move]
        for after in following:
            if after not in reached:
                reached[after] = None
                waiting.append(after)
    return [position for position in reached if not position.awaits_a_card]


def split_tests(counting: Counting) -> list[Score]:
    """The tests of whether a hand was split, and from what."""
    return [test for test in counting.tests if isinstance(test, Score) and test.of is Count.SPLIT]
