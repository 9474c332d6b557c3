"""The situations in which a dealer has to know whether a move is allowed, or is free."""

from collections.abc import Callable, Collection, Iterator
from typing import NamedTuple, TypeAlias

from rules.keys.topics import Situation
from rules.model.conditions import Has, simple_parts
from rules.model.game import Game
from rules.model.moves import Move, moves_in
from rules.model.steps import Turn
from rules.rankings.matchers import Score
from rules.rankings.values import NO_CEILING, Count, HandValue
from rules.referee.boxes import Box
from rules.referee.hands import hands_with_box
from rules.referee.moves import moves_on_offer
from rules.referee.settlement import Settlement
from rules.referee.state import RoundSoFar
from trainer.dealing.case import Case
from trainer.dealing.stacking.counting import counting_of, kind_of
from trainer.dealing.stacking.positions import Position
from trainer.dealing.stacking.wish import Wish
from trainer.dealing.turns.hand_tests import has_bust
from trainer.dealing.turns.moments import moments_in
from trainer.dealing.turns.money_cases import can_split
from trainer.titles import turns as titles
from trainer.titles.topic_name import TopicName


class InPlay(NamedTuple):
    """The hand in play, whether it is a real one or the example of a position."""

    box: Box
    value: HandValue
    # The number of hands that the seat has.
    hands: int
    offered: Collection[Move]


_Test: TypeAlias = Callable[[InPlay], bool]
_CardsTest: TypeAlias = Callable[[Box], bool]


class MoveCase(NamedTuple):
    """A situation in which the player asks for one move."""

    case: Case
    move: Move
    # The points of a round at which it comes up.
    moments: Callable[[Settlement], list[RoundSoFar]]
    # Whether the doubt is about who pays for the move, and not about whether it is allowed.
    is_about_cost: bool = False


def in_play_at(game: Game, moment: RoundSoFar) -> InPlay:
    assert game.turn
    assert moment.boxes
    box = moment.boxes.all[moment.boxes.finished]
    value = hands_with_box(game, moment.cards, box)[game.turn.hand]
    offered = moves_on_offer(game, game.turn, moment.cards, moment.boxes)
    return InPlay(box, value, len(moment.boxes.all), list(offered.values()))


def move_cases(game: Game, turn: Turn) -> Iterator[MoveCase]:
    for move in turn.moves.values():
        yield from _MoveCases(game, turn, move).cases()


class _MoveCases:
    """A maker of the cases of one move."""

    def __init__(self, game: Game, turn: Turn, move: Move) -> None:
        self._game = game
        self._turn = turn
        self._move = move
        self._counting = counting_of(game, turn.hand)

    def cases(self) -> Iterator[MoveCase]:
        move = self._move
        if move.stands and not move.conditions:
            return
        if move.splits and not can_split(self._turn):
            yield self._in(Situation.BARRED_AT_FIRST, self._is_barred_at_first)
            return
        yield self._in(Situation.ALLOWED_AT_FIRST, self._is_allowed_at_first)
        if move.splits or self._turns_on_the_total():
            yield self._in(Situation.BARRED_AT_FIRST, self._is_barred_at_first)
        if move.wager or move.gives_up:
            yield self._in(Situation.AFTER_A_HIT, self._is_after_a_hit, self._would_tempt)
            if can_split(self._turn):
                yield self._in(Situation.AFTER_A_SPLIT, self._is_after_a_split)
        if move.splits:
            yield from self._of_splitting()
        else:
            yield from self._after_other_moves()
        yield from self._under_named_conditions()
        if move.free_when:
            yield self._in(Situation.FREE, self._is_free)._replace(is_about_cost=True)
            yield self._in(Situation.NOT_FREE, self._is_paid_for)._replace(is_about_cost=True)

    def _of_splitting(self) -> Iterator[MoveCase]:
        if any(len({card.rank for card in kind.cards}) > 1 for kind in self._counting.kinds):
            yield self._in(Situation.UNLIKE_RANKS, self._is_a_pair_of_many_ranks, _has_unlike_ranks)
        yield self._in(Situation.MOST_HANDS, self._has_the_most_hands)

    def _after_other_moves(self) -> Iterator[MoveCase]:
        """After each move that limits what the hand may do next."""
        if not self._move.gives_up and not self._is_a_plain_hit:
            return
        for earlier in self._turn.moves.values():
            if earlier.then is not None:
                topic = titles.move_asked_after(self._move, earlier)
                yield self._case(topic, self._is_after(earlier))

    def _under_named_conditions(self) -> Iterator[MoveCase]:
        """Where the hand was split from a card that the move names, or the turn calls it done."""
        for part in dict.fromkeys(simple_parts([self._move.when])):
            if isinstance(part, Has) and _names_what_was_split(part) and can_split(self._turn):
                topic = titles.move_asked_when(self._game, self._move, part)
                yield self._case(topic, self._is_split_from(part))
        if not self._is_a_plain_hit:
            return
        for end in self._turn.until:
            if isinstance(end, Has) and end.hand == self._turn.hand:
                topic = titles.move_asked_when(self._game, self._move, end)
                yield self._case(topic, _has_drawn_to(end))

    def _in(self, situation: Situation, test: _Test, also: _CardsTest | None = None) -> MoveCase:
        return self._case(titles.move_asked(self._move, situation), test, also)

    def _case(self, topic: TopicName, test: _Test, also: _CardsTest | None = None) -> MoveCase:
        """`also` is a test of the real cards, which no position can be steered towards."""

        def moments(dealt: Settlement) -> list[RoundSoFar]:
            if also and not any(also(hand.box) for hand in dealt.by_hand):
                return []
            fitting = []
            for moment in moments_in(dealt):
                hand = in_play_at(self._game, moment)
                if not has_bust(hand.value) and test(hand) and (also is None or also(hand.box)):
                    fitting.append(moment)
            return fitting

        def passes(position: Position) -> bool:
            if position.was_ended or has_bust(position.value):
                return False
            return test(InPlay(position.box, position.value, position.hands, position.after_moves))

        # Only the turn is shown, so it does not matter what the dealer goes on to draw.
        wish = Wish(passes=passes, dealer_finishes=True)
        case = Case(topic, lambda dealt: bool(moments(dealt)), alone=True, wish=wish)
        return MoveCase(case, self._move, moments)

    # What the move is like.

    @property
    def _is_a_plain_hit(self) -> bool:
        return self._move.takes_a_card and not self._move.wager

    def _turns_on_the_total(self) -> bool:
        for part in simple_parts([self._move.when]):
            if isinstance(part, Has) and not _counts_cards_or_splits(part):
                return True
        return False

    # Tests of the hand in play.

    def _is_allowed(self, hand: InPlay) -> bool:
        return any(move.word == self._move.word for move in hand.offered)

    def _is_as_dealt(self, hand: InPlay) -> bool:
        return len(hand.box.cards) == self._counting.hand.size and bool(hand.offered)

    def _is_first(self, hand: InPlay) -> bool:
        return self._is_as_dealt(hand) and not hand.box.is_split

    def _is_wanted(self, hand: InPlay) -> bool:
        """Whether a person might ask for the move on this total."""
        points = hand.value.points or 0
        highest = self._counting.highest_to_hit
        if self._move.splits:
            return self._is_a_pair(hand)
        if self._move.gives_up:
            return Count.HARD in hand.value.counts and highest - 2 <= points <= highest + 1
        if self._move.adds and Count.HARD in hand.value.counts:
            return self._counting.limit // 3 < points <= self._counting.limit // 2 + 1
        return self._counting.is_worth_a_card(hand.value)

    def _is_a_pair(self, hand: InPlay) -> bool:
        values = {self._counting.ranking.values_of(card.rank) for card in hand.box.cards}
        return len(hand.box.cards) == 2 and len(values) == 1

    def _is_allowed_at_first(self, hand: InPlay) -> bool:
        return self._is_first(hand) and self._is_allowed(hand) and self._is_wanted(hand)

    def _is_barred_at_first(self, hand: InPlay) -> bool:
        if not self._is_first(hand) or self._is_allowed(hand):
            return False
        # Where pairs can be split, the doubt is about two high cards that are not quite one.
        if self._move.splits and can_split(self._turn):
            return Count.HARD in hand.value.counts and hand.value.points == self._counting.limit - 2
        return self._move.stands or self._is_wanted(hand)

    def _is_after_a_hit(self, hand: InPlay) -> bool:
        has_drawn = len(hand.box.cards) > self._counting.hand.size
        has_only_hit = not any(move.wager for move in moves_in(hand.box.moves))
        if not (has_drawn and has_only_hit and hand.offered):
            return False
        if self._move.splits:
            return self._counting.is_worth_a_card(hand.value)
        return self._is_wanted(hand)

    def _would_tempt(self, box: Box) -> bool:
        """Nobody asks to split a hand that has no two cards alike."""
        ranks = [card.rank for card in box.cards]
        return not self._move.splits or len(set(ranks)) < len(ranks)

    def _is_after_a_split(self, hand: InPlay) -> bool:
        return hand.box.is_split and self._is_as_dealt(hand) and self._is_wanted(hand)

    def _is_a_pair_of_many_ranks(self, hand: InPlay) -> bool:
        if not self._is_first(hand) or not self._is_a_pair(hand):
            return False
        kind = kind_of(self._counting, hand.box.cards[0])
        return len({card.rank for card in kind.cards}) > 1

    def _has_the_most_hands(self, hand: InPlay) -> bool:
        assert self._move.splits
        if hand.hands != self._move.splits.most_hands or not self._is_a_pair(hand):
            return False
        alike = kind_of(self._counting, hand.box.cards[0]).cards
        return sum(self._game.shoe.copies[card] for card in alike) > hand.hands

    def _is_free(self, hand: InPlay) -> bool:
        return any(move.word == self._move.word and move.is_free for move in hand.offered)

    def _is_paid_for(self, hand: InPlay) -> bool:
        return self._is_allowed(hand) and not self._is_free(hand) and self._is_wanted(hand)

    def _is_after(self, earlier: Move) -> _Test:
        def test(hand: InPlay) -> bool:
            has_made_it = any(move.word == earlier.word for move in hand.box.moves)
            return has_made_it and self._is_wanted(hand)

        return test

    def _is_split_from(self, named: Has) -> _Test:
        def test(hand: InPlay) -> bool:
            has_second_card = len(hand.box.cards) == self._counting.hand.size
            return has_second_card and named.matcher.fits(hand.value) and self._is_wanted(hand)

        return test


def _has_drawn_to(end: Has) -> _Test:
    def test(hand: InPlay) -> bool:
        has_only_hit = not any(move.wager for move in moves_in(hand.box.moves))
        return len(hand.box.cards) > 2 and has_only_hit and end.matcher.fits(hand.value)

    return test


def _has_unlike_ranks(box: Box) -> bool:
    return len({card.rank for card in box.cards}) > 1


def _counts_cards_or_splits(part: Has) -> bool:
    return isinstance(part.matcher, Score) and part.matcher.of in (Count.CARDS, Count.SPLIT)


def _names_what_was_split(part: Has) -> bool:
    test = part.matcher
    return isinstance(test, Score) and test.of is Count.SPLIT and test.high != NO_CEILING
