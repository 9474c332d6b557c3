"""Questions on the drawing tables: who draws the next card."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from rules.basics.errors import InputError
from rules.basics.words import listing, sentence
from rules.keys.topics import HandTopic
from rules.mistakes.kinds import Mistake, MistakeKind
from rules.model.conditions import tests_in
from rules.model.game import Game
from rules.model.steps import DrawRule
from rules.model.vocabulary import Call
from rules.rankings.matchers import Special
from rules.referee.checks import why_drawn
from rules.referee.settlement import Settlement
from rules.referee.state import DrawTurn
from rules.wording.specials import special_meaning
from trainer.dealing.case import Case, RoundTest, any_round
from trainer.dealing.dealer import Dealer
from trainer.questions.answers import read_word
from trainer.questions.base import Marking, Question
from trainer.questions.hand_calls import PointsCall, read_points_call
from trainer.questions.naming import said_of, words_for_sides
from trainer.questions.scene import Scene
from trainer.questions.topics import Topic, dealt_topic
from trainer.titles import topics as titles
from trainer.titles.topic_name import TopicName

_NEITHER = "neither"
_WORDS_FOR_NEITHER = (_NEITHER, "none", "no one", "nobody", "stand")
_NO_DRAW = (Call.STAND, Call.NONE)


@dataclass(frozen=True)
class DrawQuestion(Question):
    """Asks which hand draws next, if any does."""

    skill = "draw"
    par = 4

    dealt: Settlement
    # The turns at the drawing tables that are still to come.
    turns: Sequence[DrawTurn]

    @property
    def _sides(self) -> list[str]:
        """The names of the hands that can draw."""
        return list(dict.fromkeys(draw.to for draw in self.dealt.game.draws))

    @property
    def _answers(self) -> str:
        return listing([*self._sides, _NEITHER], "or")

    @property
    def _next_to_draw(self) -> str | None:
        for turn in self.turns:
            if turn.draws:
                return turn.draw.to
        return None

    @property
    def prompt(self) -> str:
        return f"Who draws next: {self._answers}?"

    @property
    def scene(self) -> Scene:
        return Scene(self.turns[0].hands.cards)

    @property
    def expected(self) -> str:
        return _NEITHER if self._next_to_draw is None else self._next_to_draw

    @property
    def solution(self) -> str:
        if self._next_to_draw is None:
            return "no one draws"
        return f"the {self._next_to_draw} draws"

    @property
    def why(self) -> str:
        sentences = []
        for turn in self.turns:
            sentences.append(f"{sentence(self._reason(turn))}.")
            if turn.draws:
                break
        return " ".join(sentences)

    def _reason(self, turn: DrawTurn) -> str:
        """A hand that stands on a special hand is told by that name, and not by its total."""
        side = turn.draw.to
        is_stopped = turn.rule is not None and turn.rule.on is None
        if not turn.draws and not is_stopped:
            for special in self._stopping_hands:
                if special.fits(turn.hands[side]):
                    return f"the {side} stands on its {special.name}"
        return why_drawn(self.dealt.game, turn)

    @property
    def _stopping_hands(self) -> list[Special]:
        """The special hands, such as a natural, for which some table gives no card."""
        draws = self.dealt.game.draws
        stops = [rule.when for draw in draws for rule in draw.rules if rule.on is None]
        return [test for _, test in tests_in(stops) if isinstance(test, Special)]

    def mark(self, answer: str) -> Marking:
        try:
            said = self._read(answer)
        except InputError:
            calls = self._special_hands_called(answer)
            if not calls:
                raise
            hands = self.turns[0].hands
            if not any(call.is_right_for(hands[side]) for side, call in calls.items()):
                side, call = next(iter(calls.items()))
                assert call.special
                meaning = special_meaning(self.dealt.game.hands[side].ranking, call.special)
                return Marking(False, f"That is not the hand on the table. {meaning.as_sentence}")
            said = None
        if said == self._next_to_draw:
            return Marking(True)
        return Marking(False, mistakes=[self._mistake(said)])

    def _read(self, answer: str) -> str | None:
        game = self.dealt.game
        meanings: dict[str, str | None] = {f"{side} draws": side for side in self._sides}
        meanings |= dict.fromkeys(_WORDS_FOR_NEITHER, None)
        calls: dict[str, str | None] = dict.fromkeys(game.procedure.words.words_for(*_NO_DRAW))
        for side in self._sides:
            calls |= dict.fromkeys(said_of(game, side, Call.DRAW), side)
        # While two hands have yet to decide, that one of them stands is only half an answer.
        undecided = {turn.draw.to for turn in self.turns}
        if len(undecided) == 1:
            calls |= dict.fromkeys(said_of(game, undecided.pop(), Call.STAND))
        calls |= words_for_sides(game, self._sides)
        hint = f"Answer {self._answers}. Name only the hand that gets the very next card."
        return read_word(answer, meanings, hint, calls)

    def _special_hands_called(self, answer: str) -> dict[str, PointsCall]:
        """A call such as "natural 9", which says that no one draws, for each side it may mean."""
        game = self.dealt.game
        calls = {}
        for side in self._sides:
            call = read_points_call(game, side, answer)
            if call and call.special in self._stopping_hands:
                calls[side] = call
        return calls

    def _mistake(self, said: str | None) -> Mistake:
        """What went wrong at the first turn that does not agree with a wrong answer."""
        for turn in self.turns:
            if turn.draws:
                return Mistake(MistakeKind.DRAW_MISSED, f"let the {turn.draw.to} stand", "")
            if turn.draw.to != said:
                continue
            if special := self._special_hand_at(turn):
                return Mistake(MistakeKind.NATURAL_MISSED, f"missed the {special.name}", "")
            return Mistake(MistakeKind.DRAW_NOT_DUE, f"drew for the {said}", "")
        return Mistake(MistakeKind.DRAW_NOT_DUE, f"gave the {said} one more card", "")

    def _special_hand_at(self, turn: DrawTurn) -> Special | None:
        """A special hand, such as a natural, that the drawing tables name and some side holds."""
        for draw in self.dealt.game.draws:
            for hand, test in tests_in(rule.when for rule in draw.rules):
                if isinstance(test, Special) and test.fits(turn.hands[hand]):
                    return test
        return None


def draw_topics(game: Game) -> Iterator[Topic]:
    """A topic for each line of each drawing table, and one for each table as a whole."""
    for turn_number, draw in enumerate(game.draws):
        if draw.repeats:
            from trainer.questions.turns.draw_topics import draw_on_topics

            yield from draw_on_topics(game, draw)
            continue
        for rule in draw.rules:
            for points in _telling_scores(rule):
                name = titles.draw_line(game, draw.to, rule.when, points)
                yield _topic(name, turn_number, partial(_is_ruled_by, turn_number, rule, points))
        yield _topic(titles.of_hand(draw.to, HandTopic.ANY_HAND), turn_number, any_round)


def _telling_scores(rule: DrawRule) -> list[int | None]:
    """The last score that draws and the first that stands, or None alone if no score draws."""
    if rule.on is None:
        return [None]
    return [rule.on.high, rule.on.high + 1]


def _is_ruled_by(turn_number: int, rule: DrawRule, points: int | None, dealt: Settlement) -> bool:
    """Whether one line decides a turn, with the hand on `points` if any are given."""
    turn = dealt.history.draws[turn_number]
    if turn.rule != rule:
        return False
    return points is None or turn.hands[turn.draw.to].points == points


def _topic(name: TopicName, turn_number: int, fits: RoundTest) -> Topic:
    def ask(dealt: Settlement, _: Dealer) -> Question:
        turns = dealt.history.draws
        # A hand that stood leaves no sign of it, so the question starts at the last card dealt.
        start = turn_number
        while start > 0 and not turns[start - 1].draws:
            start -= 1
        return DrawQuestion(name, dealt, turns[start:])

    return dealt_topic(DrawQuestion.skill, Case(name, fits, alone=True), ask)
