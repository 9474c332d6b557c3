"""The hands on which a trainee is asked whether the dealer takes another card."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import TypeAlias, assert_never

from rules.equipment.cards import Card
from rules.keys.topics import DrawnTotal, DrawTopic, HandTopic
from rules.mistakes.miscounted_totals import is_a_natural
from rules.model.game import Game
from rules.model.steps import Draw
from rules.rankings.points import PointsRanking
from rules.rankings.values import Count, HandValue
from rules.referee.settlement import Settlement
from rules.referee.state import DrawTurn
from trainer.dealing.case import Case
from trainer.dealing.dealer import Dealer
from trainer.dealing.stacking.counting import Counting, counting_of
from trainer.dealing.stacking.unneeded_draws import was_left_unfinished
from trainer.dealing.stacking.wish import Wish
from trainer.dealing.turns.hand_tests import has_bust, is_hardened, is_soft
from trainer.questions.base import Question
from trainer.questions.topics import Topic, dealt_topic
from trainer.questions.turns.drawing import DrawOnQuestion, is_ahead, is_behind, live_hands
from trainer.titles import topics as topic_titles
from trainer.titles import turns as turn_titles
from trainer.titles.topic_name import TopicName

# A hand that draws though it is ahead has a total within this many of the last that draws.
_NEAR_THE_LAST_DRAW = 2

_TurnTest: TypeAlias = Callable[[Settlement, DrawTurn], bool]


def draw_on_topics(game: Game, draw: Draw) -> Iterator[Topic]:
    """Each way to hold each total at which the table changes its mind, and the temptations."""
    counting = counting_of(game, draw.to)
    has_soft_cards = any(len(kind.values) > 1 for kind in counting.kinds)
    kinds = list(DrawnTotal) if has_soft_cards else [DrawnTotal.HARD]
    last_draws = sorted({rule.on.high for rule in draw.rules if rule.on})
    for points in sorted({total for last in last_draws for total in (last, last + 1)}):
        for kind in kinds:
            yield _on_total(counting, kind, points)
    if game.turn and last_draws:
        yield from _against_the_player(counting, last_draws[0])
    any_hand = topic_titles.of_hand(draw.to, HandTopic.ANY_HAND)
    yield _topic(any_hand, _is_a_real_choice, Wish(ends=lambda hand, _: not has_bust(hand.value)))


def _on_total(counting: Counting, kind: DrawnTotal, points: int) -> Topic:
    name = counting.hand.name

    def has_it(cards: tuple[Card, ...], value: HandValue) -> bool:
        return value.points == points and _is_of_kind(counting, kind, cards, value)

    def is_the_turn(dealt: Settlement, turn: DrawTurn) -> bool:
        return has_it(turn.hands.cards[name], turn.hands[name]) and _is_a_real_choice(dealt, turn)

    wish = Wish(
        ends=lambda hand, _: not has_bust(hand.value),
        dealer_passes=lambda position: has_it(position.cards, position.value),
    )
    return _topic(turn_titles.drawn_total(name, kind, points), is_the_turn, wish)


def _is_of_kind(
    counting: Counting, kind: DrawnTotal, cards: tuple[Card, ...], value: HandValue
) -> bool:
    ranking: PointsRanking = counting.ranking
    has_drawn = len(cards) > counting.hand.size
    match kind:
        case DrawnTotal.HARD:
            return Count.HARD in value.counts and not is_hardened(ranking, cards, value)
        case DrawnTotal.HARDENED:
            return is_hardened(ranking, cards, value)
        case DrawnTotal.SOFT:
            return is_soft(value) and not has_drawn
        case DrawnTotal.LONG_SOFT:
            return is_soft(value) and has_drawn
        case _:
            assert_never(kind)


def _against_the_player(counting: Counting, last_draw: int) -> Iterator[Topic]:
    name = counting.hand.name
    nearly_done = range(last_draw - _NEAR_THE_LAST_DRAW, last_draw + 1)

    def draws_though_ahead(dealt: Settlement, turn: DrawTurn) -> bool:
        return turn.draws and is_ahead(dealt, turn) and _is_a_real_choice(dealt, turn)

    def stands_though_behind(dealt: Settlement, turn: DrawTurn) -> bool:
        return not turn.draws and is_behind(dealt, turn) and _is_a_real_choice(dealt, turn)

    def would_draw_for_nobody(dealt: Settlement, turn: DrawTurn) -> bool:
        return turn.draws and turn is dealt.history.draws[0] and not live_hands(dealt)

    ahead = Wish(
        ends=lambda hand, _: (hand.value.points or 0) < nearly_done[0],
        dealer_passes=lambda position: position.value.points in nearly_done,
    )
    yield _topic(turn_titles.of_draw(name, DrawTopic.AHEAD), draws_though_ahead, ahead)
    behind = Wish(
        ends=lambda hand, verdict: verdict.net > 0 and not has_bust(hand.value),
        dealer_passes=lambda position: not position.after_cards and not has_bust(position.value),
    )
    yield _topic(turn_titles.of_draw(name, DrawTopic.BEHIND), stands_though_behind, behind)
    all_bust = Wish(
        ends=lambda hand, _: has_bust(hand.value),
        dealer_passes=lambda position: bool(position.after_cards),
        dealer_finishes=True,
    )
    yield _topic(turn_titles.of_draw(name, DrawTopic.NO_HAND_LEFT), would_draw_for_nobody, all_bust)


def _is_a_real_choice(dealt: Settlement, turn: DrawTurn) -> bool:
    """Whether the drawing rules decide a turn, and some hand of the player's waits on it."""
    value = turn.hands[turn.draw.to]
    ranking = counting_of(dealt.game, turn.draw.to).ranking
    if has_bust(value) or is_a_natural(ranking, value) or was_left_unfinished(dealt):
        return False
    return not dealt.by_hand or any(not is_a_natural(ranking, hand) for hand in live_hands(dealt))


def _topic(name: TopicName, is_the_turn: _TurnTest, wish: Wish) -> Topic:
    def turns_in(dealt: Settlement) -> list[DrawTurn]:
        repeating = [turn for turn in dealt.history.draws if turn.draw.repeats]
        return list(filter(partial(is_the_turn, dealt), repeating))

    def ask(dealt: Settlement, dealer: Dealer) -> Question:
        return DrawOnQuestion(name, dealt, dealer.rng.choice(turns_in(dealt)))

    case = Case(name, lambda dealt: bool(turns_in(dealt)), wish=wish)
    return dealt_topic(DrawOnQuestion.skill, case, ask)
