"""The cases about money that a turn brings: what each move does to a stake, and close calls."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import NamedTuple, TypeAlias

from rules.equipment.cards import Card
from rules.keys.topics import MoveTopic, TurnTopic
from rules.mistakes.miscounted_totals import is_a_natural
from rules.model.game import Game
from rules.model.moves import Move
from rules.model.steps import PLAYER, Turn
from rules.rankings.points import PointsRanking
from rules.rankings.values import HandValue
from rules.referee.boxes import Box
from rules.referee.settlement import Settlement
from trainer.dealing.case import Case
from trainer.dealing.stacking.chart import Verdict
from trainer.dealing.stacking.counting import counting_of
from trainer.dealing.stacking.dealer_positions import DealerPosition
from trainer.dealing.stacking.positions import Position
from trainer.dealing.stacking.wish import Wish
from trainer.dealing.turns.hand_tests import (
    has_bust,
    has_made,
    is_hardened,
    is_soft,
    is_top_total,
    was_given_up,
)
from trainer.titles import turns as titles
from trainer.titles.topic_name import TopicName


class Ended(NamedTuple):
    """A finished hand, whether it is a real one or the example of a position."""

    box: Box
    value: HandValue
    # Only its sign counts. It is 0 for a free hand that loses, as for a push.
    net: int


HandTest: TypeAlias = Callable[[Ended], bool]
# A test of the dealer's finished hand, which is given its value and its cards.
DealerTest: TypeAlias = Callable[[HandValue, tuple[Card, ...]], bool]


def hand_case(
    game: Game, topic: TopicName, test: HandTest, dealer: DealerTest | None = None
) -> Case:
    """The case in which one of the player's hands passes a test, and the dealer's another."""
    assert game.turn
    rival = game.repeating_draw.to if game.repeating_draw else None

    def fits(dealt: Settlement) -> bool:
        if dealer and rival and not dealer(dealt.hands[rival], dealt.round.cards[rival]):
            return False
        return any(map(test, ended_hands(dealt)))

    def ends(position: Position, verdict: Verdict) -> bool:
        return test(Ended(position.box, position.value, verdict.net))

    def dealer_ends(position: DealerPosition) -> bool:
        assert dealer
        return not position.after_cards and dealer(position.value, position.cards)

    def could_end_so(position: Position) -> bool:
        """Whether the hand would pass if it won, or pushed, or lost."""
        return any(test(Ended(position.box, position.value, net)) for net in (1, 0, -1))

    wish = Wish(ends=ends, passes=could_end_so)
    if dealer:
        wish = wish._replace(dealer_passes=dealer_ends, dealer_finishes=True)
    return Case(topic, fits, bet=game.bets[game.turn.bet], wish=wish)


def move_case(
    game: Game, topic: TopicName, move: Move, test: HandTest, dealer: DealerTest | None = None
) -> Case:
    """As `hand_case`, for a hand that has made a move."""
    return hand_case(game, topic, lambda hand: has_made(hand.box, move) and test(hand), dealer)


def ended_hands(dealt: Settlement) -> list[Ended]:
    return [Ended(hand.box, hand.hands[PLAYER], hand.result.net_cents) for hand in dealt.by_hand]


def turn_cases(game: Game, turn: Turn) -> list[Case]:
    """The cases of each move that touches a stake, free or not."""
    cases = _TurnCases(game, turn)
    found: list[Case] = []
    for move in turn.moves.values():
        if move.adds:
            found += cases.of_adding(move)
        elif move.splits and move.splits.most_hands > 1:
            found += cases.of_splitting(move)
        if move.free_when and (move.adds or can_split(turn)):
            found += cases.of_free_form(move.free_form)
    return found


def turn_traps(game: Game, turn: Turn) -> list[Case]:
    """The cases in which a hand's total, or its standing against the dealer's, is easy to miss."""
    return list(_TurnCases(game, turn).traps())


def can_split(turn: Turn) -> bool:
    return bool(turn.split and turn.split.splits and turn.split.splits.most_hands > 1)


class _TurnCases:
    """A maker of the cases of one turn."""

    def __init__(self, game: Game, turn: Turn) -> None:
        self._game = game
        self._turn = turn
        self._bet = game.bets[turn.bet]
        self._ranking: PointsRanking = counting_of(game, turn.hand).ranking
        assert self._ranking.busting
        self._naturals = self._ranking.busting.above_scores
        self._has_soft_cards = bool(self._ranking.busting.soft_ranks)

    def _of_move(
        self, move: Move, topic: MoveTopic, test: HandTest, dealer: DealerTest | None = None
    ) -> Case:
        name = titles.of_move(self._game, self._bet, move, topic)
        return move_case(self._game, name, move, test, dealer)

    def of_adding(self, move: Move) -> Iterator[Case]:
        wins = self._of_move(move, MoveTopic.WINS, _wins)
        loses = self._of_move(move, MoveTopic.LOSES, _loses)
        yield _for_less(wins, move, for_less=False)
        yield _for_less(loses, move, for_less=False)
        if move.for_less:
            wins = self._of_move(move, MoveTopic.WINS_FOR_LESS, _wins)
            loses = self._of_move(move, MoveTopic.LOSES_FOR_LESS, _loses)
            yield _for_less(wins, move, for_less=True)
            yield _for_less(loses, move, for_less=True)
        if can_split(self._turn):
            yield self._of_move(move, MoveTopic.AFTER_A_SPLIT, lambda hand: hand.box.is_split)
        if self._game.repeating_draw:
            yield self._of_move(move, MoveTopic.TOP_TOTALS_MEET, self._has_top, self._is_top)
        yield from self._against_a_late_natural(move)

    def of_splitting(self, move: Move) -> Iterator[Case]:
        assert move.splits
        wins = self._of_move(move, MoveTopic.WINS, _wins)
        yield wins
        mixed = self._of_move(move, MoveTopic.MIXED_RESULTS, _wins)
        yield mixed.narrowed(lambda dealt: not all(map(_wins, ended_hands(dealt))))
        yield self._of_move(move, MoveTopic.BUSTS, lambda hand: has_bust(hand.value))
        if move.splits.most_hands > 2:
            topic = titles.of_move(self._game, self._bet, move, MoveTopic.AGAIN)
            wish = Wish(passes=_may_split_again)
            yield Case(topic, lambda dealt: len(dealt.by_hand) > 2, bet=self._bet, wish=wish)
        if self._naturals:
            yield self._of_move(move, MoveTopic.LOOKS_A_NATURAL, self._wins_looking_a_natural)
        yield from self._against_a_late_natural(move)

    def of_free_form(self, move: Move) -> Iterator[Case]:
        yield self._of_move(move, MoveTopic.WINS, _wins)
        # A free hand nets nothing whether it loses or pushes, so its total has to tell them apart.
        lowest_to_stand = counting_of(self._game, PLAYER).highest_to_hit + 1

        def is_beaten(hand: Ended) -> bool:
            return hand.net <= 0 and (hand.value.points or 0) <= lowest_to_stand

        loses = self._of_move(move, MoveTopic.LOSES, is_beaten)
        yield loses.narrowed(_a_free_stake_loses)

    def _against_a_late_natural(self, move: Move) -> Iterator[Case]:
        """With no peek, a natural is found only after the player has added to the stake."""
        if self._turn.peek is None and self._naturals and self._game.repeating_draw:
            yield self._of_move(move, MoveTopic.AGAINST_A_NATURAL, _stays_in, self._is_natural)

    def traps(self) -> Iterator[Case]:
        if self._has_soft_cards:
            yield self._trap(TurnTopic.SOFT_WIN, self._wins_soft)
            yield self._trap(TurnTopic.HARDENED_WIN, self._wins_hardened)
        if self._game.repeating_draw is None:
            return
        if self._has_soft_cards:
            yield self._trap(TurnTopic.DEALER_HARDENED, _loses, self._is_hardened)
        yield self._trap(
            TurnTopic.BOTH_BUST, lambda hand: has_bust(hand.value), lambda value, _: has_bust(value)
        )
        if not self._naturals:
            return
        yield self._trap(TurnTopic.BOTH_NATURALS, self._has_natural, self._is_natural)
        yield self._trap(TurnTopic.NATURAL_AGAINST_TOP_TOTAL, self._has_natural, self._is_top)
        if self._turn.peek is None:
            yield self._trap(TurnTopic.TOP_TOTAL_AGAINST_NATURAL, self._has_top, self._is_natural)

    def _trap(self, topic: TurnTopic, test: HandTest, dealer: DealerTest | None = None) -> Case:
        return hand_case(self._game, titles.of_turn(self._game, self._bet, topic), test, dealer)

    # Tests of the player's hand.

    def _has_top(self, hand: Ended) -> bool:
        return is_top_total(self._ranking, hand.value)

    def _has_natural(self, hand: Ended) -> bool:
        return is_a_natural(self._ranking, hand.value)

    def _wins_looking_a_natural(self, hand: Ended) -> bool:
        if hand.net <= 0 or not self._has_top(hand):
            return False
        return is_a_natural(self._ranking, self._ranking.value(hand.box.cards))

    def _wins_soft(self, hand: Ended) -> bool:
        return hand.net > 0 and is_soft(hand.value) and not self._has_natural(hand)

    def _wins_hardened(self, hand: Ended) -> bool:
        return hand.net > 0 and is_hardened(self._ranking, hand.box.cards, hand.value)

    # Tests of the dealer's.

    def _is_top(self, value: HandValue, _cards: tuple[Card, ...]) -> bool:
        return is_top_total(self._ranking, value)

    def _is_natural(self, value: HandValue, _cards: tuple[Card, ...]) -> bool:
        return is_a_natural(self._ranking, value)

    def _is_hardened(self, value: HandValue, cards: tuple[Card, ...]) -> bool:
        return is_hardened(self._ranking, cards, value)


def _may_split_again(position: Position) -> bool:
    return position.box.is_split and any(move.splits for move in position.after_moves)


def _wins(hand: Ended) -> bool:
    return hand.net > 0


def _loses(hand: Ended) -> bool:
    return hand.net < 0 and _stays_in(hand)


def _stays_in(hand: Ended) -> bool:
    return not has_bust(hand.value) and not was_given_up(hand.box)


def _a_free_stake_loses(dealt: Settlement) -> bool:
    return any(hand.box.stake.free and hand.result.pay < 0 for hand in dealt.by_hand)


def _for_less(case: Case, move: Move, *, for_less: bool) -> Case:
    def is_made_so(dealt: Settlement) -> bool:
        made = [choice for choice in dealt.choices if choice.name == move.name]
        return all((choice.amount is not None) == for_less for choice in made)

    return replace(case.narrowed(is_made_so), wish=case.wish._replace(for_less=for_less))
