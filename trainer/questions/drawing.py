"""Say who draws the next card."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from rules.basics.words import listing, sentence
from rules.keys.conditions import condition_key
from rules.keys.key import Key
from rules.mistakes.kinds import Mistake, MistakeKind
from rules.model.conditions import ALWAYS, tests_in
from rules.model.game import Game
from rules.model.steps import DrawRule
from rules.rankings.matchers import Special
from rules.referee.checks import why_drawn
from rules.referee.settlement import Settlement
from rules.referee.state import DrawTurn
from trainer.dealing.cases import Case
from trainer.dealing.dealer import Dealer
from trainer.questions.answers import read_word
from trainer.questions.base import Marking, Question, Scene
from trainer.questions.topics import Topic, dealt_topic
from trainer.topic_name import TopicName

_NEITHER = "neither"


@dataclass(frozen=True)
class DrawQuestion(Question):
    kind, par = "draw", 4

    dealt: Settlement
    # The turns at the drawing tables that are still to come.
    turns: Sequence[DrawTurn]

    @property
    def _sides(self) -> list[str]:
        return list(dict.fromkeys(draw.to for draw in self.dealt.game.draws))

    @property
    def prompt(self) -> str:
        return f"Who draws next: {listing([*self._sides, _NEITHER], 'or')}?"

    @property
    def scene(self) -> Scene:
        return Scene(self.turns[0].hands.cards)

    @property
    def expected(self) -> str:
        return next((turn.draw.to for turn in self.turns if turn.draws), _NEITHER)

    @property
    def solution(self) -> str:
        return "no one draws" if self.expected == _NEITHER else f"the {self.expected} draws"

    @property
    def why(self) -> str:
        last = next((at for at, turn in enumerate(self.turns) if turn.draws), len(self.turns))
        return " ".join(
            f"{sentence(why_drawn(self.dealt.game, turn))}." for turn in self.turns[: last + 1]
        )

    def mark(self, answer: str) -> Marking:
        words = {f"{side} draws": side for side in self._sides}
        words |= dict.fromkeys([_NEITHER, "none", "no one", "nobody", "stand"], _NEITHER)
        said = read_word(answer, words, f"Answer {listing([*self._sides, _NEITHER], 'or')}.")
        if said == self.expected:
            return Marking(True)
        wrong = next((turn for turn in self.turns if turn.draws or turn.draw.to == said), None)
        if wrong is None:
            slip, did = MistakeKind.DRAW_NOT_DUE, f"gave the {said} one more card"
        elif wrong.draws:
            slip, did = MistakeKind.DRAW_MISSED, f"let the {wrong.draw.to} stand"
        elif stop := self._stopped_by(wrong):
            slip, did = MistakeKind.NATURAL_MISSED, f"missed the {stop}"
        else:
            slip, did = MistakeKind.DRAW_NOT_DUE, f"drew for the {said}"
        return Marking(False, mistakes=[Mistake(slip, did, "")])

    def _stopped_by(self, turn: DrawTurn) -> str | None:
        """A special hand that the drawing tables name, and that is on the table."""
        tests = tests_in(rule.when for draw in self.dealt.game.draws for rule in draw.rules)
        held = (test for hand, test in tests if test.fits(turn.hands[hand]))
        return next((test.name for test in held if isinstance(test, Special)), None)


def draw_topics(game: Game) -> Iterator[Topic]:
    """Each line of each table: on the last score that draws, and the first that stands."""
    for at, draw in enumerate(game.draws):
        for rule in draw.rules:
            since = "" if rule.when is ALWAYS else Key.of(", when ", condition_key(game, rule.when))
            for points in [rule.on.high, rule.on.high + 1] if rule.on else [None]:
                name = TopicName.of(draw.to, "" if points is None else f" on {points}", since)
                yield _topic(name, at, rule, points)
        yield _topic(TopicName.of(f"{draw.to}: any hand"), at, None, None)


def _topic(name: TopicName, at: int, rule: DrawRule | None, points: int | None) -> Topic:
    def fits(dealt: Settlement) -> bool:
        turn = dealt.history.draws[at]
        return rule in (None, turn.rule) and points in (None, turn.hands[turn.draw.to].points)

    def ask(dealt: Settlement, _: Dealer) -> Question:
        turns = dealt.history.draws
        # A hand that stood leaves no sign of it, so the question starts at the last card dealt.
        start = max((n + 1 for n in range(at) if turns[n].draws), default=0)
        return DrawQuestion(name, dealt, turns[start:])

    return dealt_topic("draw", Case(name, fits, alone=True), ask)
