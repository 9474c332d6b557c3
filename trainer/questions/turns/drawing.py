"""Questions on a draw that repeats: whether the dealer takes another card."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from rules.basics.errors import InputError
from rules.basics.words import sentence
from rules.mistakes.kinds import Mistake, MistakeKind
from rules.mistakes.miscounted_totals import miscounted_totals
from rules.model.steps import PLAYER
from rules.model.vocabulary import Call
from rules.rankings.values import Count, HandValue
from rules.referee.checks import why_drawn
from rules.referee.hands import Hands
from rules.referee.settlement import Settlement
from rules.referee.state import DrawTurn
from rules.referee.walk import turn_at
from trainer.dealing.stacking.counting import counting_of
from trainer.dealing.stacking.unneeded_draws import without_unneeded_draws
from trainer.dealing.turns.hand_tests import has_bust, is_soft, was_given_up
from trainer.questions.answers import read_yes_or_no
from trainer.questions.base import Marking, Question
from trainer.questions.naming import said_of, words_for_sides
from trainer.questions.scene import Scene

_WORDS_FOR_A_DRAW = ("draws", "hits", "take a card", "takes a card")
_WORDS_FOR_A_STAND = ("stands", "stays", "neither", "no card")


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
        note = "" if live_hands(self.dealt) else "Nobody else is playing."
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
            return "Another card could not change the result of any bet."
        reason = f"{sentence(why_drawn(self.dealt.game, self.turn))}."
        if self._draws and self.dealt.by_hand and not live_hands(self.dealt):
            return f"A bet still depends on the {self._side}'s hand. {reason}"
        return reason

    def mark(self, answer: str) -> Marking:
        side = self._side
        # As where several hands may draw, the hand's name or initial means that it draws.
        for_a_draw = [*_WORDS_FOR_A_DRAW, side, side[0], f"{side} draws", f"{side} hits"]
        for_a_stand = [*_WORDS_FOR_A_STAND, f"{side} stands", f"{side} stays"]
        game = self.dealt.game
        words = game.procedure.words
        calls = dict.fromkeys(words_for_sides(game, [side]), True)
        for call in (Call.DRAW, Call.STAND):
            phrases = [*words.words_for(call), *said_of(game, side, call)]
            calls |= dict.fromkeys(phrases, call is Call.DRAW)
        if read_yes_or_no(answer, words, for_a_draw, for_a_stand, calls) == self._draws:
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
        if self._draws and is_ahead(self.dealt, self.turn):
            did = f"stood because the {self._side} was ahead"
            yield Mistake(MistakeKind.DRAWN_TO_BEAT_PLAYER, did, rule)
        elif not self._draws and is_behind(self.dealt, self.turn):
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


def live_hands(dealt: Settlement) -> list[HandValue]:
    """The player's hands that are still on the table when the dealer plays."""
    kept = [hand for hand in dealt.by_hand if not was_given_up(hand.box)]
    return [hand.hands[PLAYER] for hand in kept if not has_bust(hand.hands[PLAYER])]


def is_ahead(dealt: Settlement, turn: DrawTurn) -> bool:
    """Whether the drawing hand already beats every hand that is still on the table."""
    own = turn.hands[turn.draw.to].strength
    live = live_hands(dealt)
    return bool(live) and all(value.strength < own for value in live)


def is_behind(dealt: Settlement, turn: DrawTurn) -> bool:
    """Whether some hand that is still on the table beats the drawing hand."""
    own = turn.hands[turn.draw.to].strength
    return any(value.strength > own for value in live_hands(dealt))
