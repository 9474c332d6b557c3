"""Questions on a draw that repeats: whether the dealer takes another card."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import TypeAlias, assert_never

from rules.basics.errors import InputError
from rules.basics.words import sentence
from rules.equipment.cards import Card
from rules.keys.topics import DrawnTotal, DrawTopic, HandTopic
from rules.mistakes.kinds import Mistake, MistakeKind
from rules.mistakes.miscounted_totals import is_a_natural, miscounted_totals
from rules.model.game import Game
from rules.model.steps import PLAYER, Draw
from rules.rankings.points import PointsRanking
from rules.rankings.values import Count, HandValue
from rules.referee.checks import why_drawn
from rules.referee.hands import Hands
from rules.referee.settlement import Settlement
from rules.referee.state import DrawTurn
from rules.referee.walk import turn_at
from trainer import topic_titles, turn_titles
from trainer.dealing.case import Case
from trainer.dealing.dealer import Dealer
from trainer.dealing.hand_tests import has_bust, is_hardened, is_soft, was_given_up
from trainer.dealing.stacking.counting import Counting, counting_of
from trainer.dealing.stacking.unneeded_draws import was_left_unfinished, without_unneeded_draws
from trainer.dealing.stacking.wish import Wish
from trainer.questions.answers import read_yes_or_no
from trainer.questions.base import Marking, Question
from trainer.questions.scene import Scene
from trainer.questions.topics import Topic, dealt_topic
from trainer.topic_name import TopicName

_WORDS_FOR_A_DRAW = ("draws", "hits", "take a card", "takes a card")
_WORDS_FOR_A_STAND = ("stands", "stays", "neither", "no card")
# A hand that draws though it is ahead has a total within this many of the last that draws.
_NEAR_THE_LAST_DRAW = 2

_TurnTest: TypeAlias = Callable[[Settlement, DrawTurn], bool]


@dataclass(frozen=True)
class DrawOnQuestion(Question):
    """Asks whether the hand that draws until it is done takes another card."""

    skill = "draw"
    par = 4

    dealt: Settlement
    turn: DrawTurn

    @cached_property
    def _as_left(self) -> Settlement:
        """The round without any cards that no bet turned on."""
        return without_unneeded_draws([self.dealt])[0]

    @property
    def _side(self) -> str:
        return self.turn.draw.to

    @property
    def _draws(self) -> bool:
        return self.turn.draws and self._as_left is self.dealt

    @property
    def prompt(self) -> str:
        return f"Does the {self._side} take another card?"

    @property
    def scene(self) -> Scene:
        cards = {**self.dealt.round.cards, self._side: self.turn.hands.cards[self._side]}
        if not self.dealt.by_hand:
            return Scene(cards)
        if self._as_left is not self.dealt:
            cards = dict(self._as_left.round.cards)
        note = "" if _live_hands(self.dealt) else "Nobody else is playing."
        return replace(Scene.of(self.dealt), cards=cards, note=note)

    @property
    def expected(self) -> str:
        return "yes" if self._draws else "no"

    @property
    def solution(self) -> str:
        return f"the {self._side} draws" if self._draws else f"the {self._side} takes no card"

    @property
    def why(self) -> str:
        if self.turn.draws and not self._draws:
            return f"No bet is left that turns on the {self._side}'s hand."
        reason = f"{sentence(why_drawn(self.dealt.game, self.turn))}."
        if self._draws and self.dealt.by_hand and not _live_hands(self.dealt):
            return f"A bet still turns on the {self._side}'s hand. {reason}"
        return reason

    def mark(self, answer: str) -> Marking:
        side = self._side
        # As where several hands may draw, the hand's name or initial means that it draws.
        for_a_draw = [*_WORDS_FOR_A_DRAW, side, side[0], f"{side} draws", f"{side} hits"]
        for_a_stand = [*_WORDS_FOR_A_STAND, f"{side} stands", f"{side} stays"]
        if read_yes_or_no(answer, for_a_draw, for_a_stand) == self._draws:
            return Marking(True)
        return Marking(False, mistakes=list(self._likely_mistakes()) or [self._plain_mistake()])

    def _likely_mistakes(self) -> Iterator[Mistake]:
        """The habits that would give the wrong answer."""
        if self.turn.draws != self._draws:
            return
        value = self.turn.hands[self._side]
        ranking = counting_of(self.dealt.game, self._side).ranking
        if self._would_differ(_as_the_other_kind(value)):
            truth, said = ("soft", "hard") if is_soft(value) else ("hard", "soft")
            did = f"played a {truth} {value.points} as a {said} one"
            yield Mistake(MistakeKind.SOFT_AND_HARD_MIXED, did, "")
        elif is_soft(value) and not self._draws and _is_lowest_to_stand(self.turn, value):
            did = f"drew to a soft {value.points}, as another table does"
            yield Mistake(MistakeKind.SOFT_AND_HARD_MIXED, did, "")
        for misreading in miscounted_totals(ranking, value):
            if self._would_differ(misreading.value):
                yield misreading.mistake
                break
        rule = f"The {self._side} draws by the rule, whatever the players hold."
        if self._draws and _is_ahead(self.dealt, self.turn):
            did = f"stood because the {self._side} was ahead"
            yield Mistake(MistakeKind.DRAWN_TO_BEAT_PLAYER, did, rule)
        elif not self._draws and _is_behind(self.dealt, self.turn):
            yield Mistake(MistakeKind.DRAWN_TO_BEAT_PLAYER, "drew to beat the player", rule)

    def _would_differ(self, misread: HandValue) -> bool:
        hands = Hands(self.dealt.game, self.turn.hands.cards)
        hands[self._side] = misread
        try:
            return turn_at(self.turn.draw, hands, self.dealt.choices).draws != self._draws
        except InputError:
            return False

    def _plain_mistake(self) -> Mistake:
        if self._draws:
            return Mistake(MistakeKind.DRAW_MISSED, f"let the {self._side} stand", "")
        return Mistake(MistakeKind.DRAW_NOT_DUE, f"drew for the {self._side}", "")


def _as_the_other_kind(value: HandValue) -> HandValue:
    """A soft total as a hard one, or a hard total as a soft one."""
    other = {Count.SOFT: Count.HARD, Count.HARD: Count.SOFT}
    counts = {other.get(kind, kind): count for kind, count in value.counts.items()}
    return value._replace(counts=counts)


def _is_lowest_to_stand(turn: DrawTurn, value: HandValue) -> bool:
    return bool(turn.rule and turn.rule.on and value.points == turn.rule.on.high + 1)


def _live_hands(dealt: Settlement) -> list[HandValue]:
    """The player's hands that are still on the table when the dealer plays."""
    kept = [hand for hand in dealt.by_hand if not was_given_up(hand.box)]
    return [hand.hands[PLAYER] for hand in kept if not has_bust(hand.hands[PLAYER])]


def _is_ahead(dealt: Settlement, turn: DrawTurn) -> bool:
    own = turn.hands[turn.draw.to].strength
    live = _live_hands(dealt)
    return bool(live) and all(value.strength < own for value in live)


def _is_behind(dealt: Settlement, turn: DrawTurn) -> bool:
    own = turn.hands[turn.draw.to].strength
    return any(value.strength > own for value in _live_hands(dealt))


# Topics.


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
        return turn.draws and _is_ahead(dealt, turn) and _is_a_real_choice(dealt, turn)

    def stands_though_behind(dealt: Settlement, turn: DrawTurn) -> bool:
        return not turn.draws and _is_behind(dealt, turn) and _is_a_real_choice(dealt, turn)

    def would_draw_for_nobody(dealt: Settlement, turn: DrawTurn) -> bool:
        return turn.draws and turn is dealt.history.draws[0] and not _live_hands(dealt)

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
    return not dealt.by_hand or any(not is_a_natural(ranking, hand) for hand in _live_hands(dealt))


def _topic(name: TopicName, is_the_turn: _TurnTest, wish: Wish) -> Topic:
    def turns_in(dealt: Settlement) -> list[DrawTurn]:
        repeating = [turn for turn in dealt.history.draws if turn.draw.repeats]
        return list(filter(partial(is_the_turn, dealt), repeating))

    def ask(dealt: Settlement, dealer: Dealer) -> Question:
        return DrawOnQuestion(name, dealt, dealer.rng.choice(turns_in(dealt)))

    case = Case(name, lambda dealt: bool(turns_in(dealt)), wish=wish)
    return dealt_topic(DrawOnQuestion.skill, case, ask)
