"""The positions that a hand can be in, as far as the rules can tell them apart.

Each position keeps one example of itself, and the referee is asked about that example. Suits and
ranks are left out: only points, numbers of cards and moves count.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import cached_property, lru_cache
from math import gcd
from typing import NamedTuple

from rules.equipment.cards import SUITS, Card, Cards
from rules.model.game import Game
from rules.model.moves import Move, moves_in
from rules.rankings.matchers import Matcher, Score, Special
from rules.rankings.points import PointsRanking
from rules.rankings.values import NO_CEILING, Count, HandValue
from rules.referee.boxes import Box, Boxes, boxes_after_move, first_box
from rules.referee.hands import Hands, hands_with_box
from rules.referee.moves import moves_on_offer
from rules.referee.walk import turn_at


class CardKind(NamedTuple):
    """The cards of the shoe that count alike."""

    # Its one or two values, the lower first.
    values: tuple[int, ...]
    cards: tuple[Card, ...]
    # How common it is, in the smallest whole numbers.
    weight: int


class Counting:
    """How one hand's cards are counted, and how much of that the rules ask about."""

    def __init__(self, game: Game, name: str) -> None:
        self.hand = game.hands[name]
        ranking = self.hand.ranking
        assert isinstance(ranking, PointsRanking)
        assert ranking.busting
        self.ranking = ranking
        self.limit = ranking.busting.limit
        self.kinds = _kinds_of_card(game, ranking)
        self.total_weight = sum(kind.weight for kind in self.kinds)
        self.tests = list(dict.fromkeys(test for hand, test in game.tests if hand == name))
        self._most_cards = max([self.hand.size + 1, *map(_cards_told_apart, self.tests)])

    def after(self, tally: "Tally", kind: CardKind) -> "Tally":
        """A tally with one more card."""
        lowest = tally.lowest + kind.values[0]
        soft_cards = tally.soft_cards
        if len(kind.values) > 1 and not self._are_enough(soft_cards, kind):
            soft_cards += 1
        return Tally(lowest, soft_cards, min(tally.cards + 1, self._most_cards))

    def _are_enough(self, soft_cards: int, kind: CardKind) -> bool:
        """Whether no hand could count one more of these cards at its higher value."""
        return (soft_cards + 1) * kind.values[-1] > self.limit

    @cached_property
    def highest_to_hit(self) -> int:
        """The highest hard total that a person would draw to: under two cards in three bust it."""
        for total in range(self.limit - 1, 0, -1):
            busting = [kind.weight for kind in self.kinds if total + kind.values[0] > self.limit]
            if 3 * sum(busting) < 2 * self.total_weight:
                return total
        return 0

    def is_worth_a_card(self, value: HandValue) -> bool:
        """Whether a person might draw to a hand. Many draw to a soft total a little higher."""
        assert value.points is not None
        if Count.SOFT in value.counts:
            return value.points <= min(self.highest_to_hit + 2, self.limit - 2)
        return value.points <= self.highest_to_hit


@lru_cache(maxsize=32)
def counting_of(game: Game, hand: str) -> Counting:
    return Counting(game, hand)


class Tally(NamedTuple):
    """What some cards come to. The last two stop rising where the rules stop caring."""

    lowest: int = 0
    soft_cards: int = 0
    cards: int = 0


def _kinds_of_card(game: Game, ranking: PointsRanking) -> list[CardKind]:
    alike: dict[tuple[int, ...], list[Card]] = {}
    copies: Counter[tuple[int, ...]] = Counter()
    for card, number in game.shoe.copies.items():
        values = ranking.values_of(card.rank)
        alike.setdefault(values, []).append(card)
        copies[values] += number
    common = gcd(*copies.values())
    return [CardKind(values, tuple(alike[values]), copies[values] // common) for values in alike]


def _cards_told_apart(test: Matcher) -> int:
    """The number of cards from which on a test gives the same answer, however many more come."""
    sizes = test.sizes if isinstance(test, Special) else test
    if not isinstance(sizes, Score) or sizes.of is not Count.CARDS:
        return 0
    if sizes.high == NO_CEILING:
        return sizes.low
    return sizes.high + 1


def _nameless(value: HandValue) -> HandValue:
    """A value whose cards are of no rank and no one suit, so that no hand is named for them."""
    blanks = tuple(_BLANKS[place % 2] for place in range(len(value.best_picks[0])))
    return value._replace(best_picks=(blanks,))


_BLANKS = (Card(0, SUITS[0]), Card(1, SUITS[1]))


# The dealer's hand.


class DealerPosition:
    """The dealer's hand after some cards."""

    def __init__(self, graph: "DealerGraph", cards: tuple[Card, ...], tally: Tally) -> None:
        self._graph = graph
        self.cards = cards
        self.tally = tally

    @cached_property
    def value(self) -> HandValue:
        return _nameless(self._graph.counting.ranking.value(self.cards))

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


def kind_of(counting: Counting, card: Card) -> CardKind:
    values = counting.ranking.values_of(card.rank)
    return next(kind for kind in counting.kinds if kind.values == values)


# The player's hand.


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
            self._values[likeness] = _nameless(value)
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
