"""The question on whether a hand that is set wins, loses or pushes."""

from dataclasses import dataclass, replace

from rules.basics.money import Cents
from rules.basics.words import sentence
from rules.mistakes.diagnosis import possible_mistakes
from rules.mistakes.kinds import Mistake, MistakeKind
from rules.mistakes.setting.judging import false_foul, sides_of
from rules.model.bets import Bet
from rules.model.vocabulary import Call
from rules.referee.settlement import Settlement
from trainer.questions.answers import read_word
from trainer.questions.base import Marking, Question
from trainer.questions.naming import said_of, words_for_sides
from trainer.questions.scene import Scene
from trainer.questions.setting.fouls import FOUL_CALLS

_WIN, _LOSE, _PUSH = "win", "lose", "push"
# A loss that is called for a reason, which must be true as well.
_FOUL = "foul"
_VERBS = {_WIN: "wins", _LOSE: "loses", _PUSH: "pushes"}
# The other mistakes are in handling the chips, which this question does not ask for.
_IN_JUDGING = frozenset(
    [
        MistakeKind.EXCEPTION_MISSED,
        MistakeKind.FOUL_MISSED,
        MistakeKind.TIE_RULE,
        MistakeKind.WILD_CARD_MISSED,
        MistakeKind.BUG_TAKEN_AS_WILD,
        MistakeKind.ACE_LOW_RUN_MISSED,
        MistakeKind.CORNER_RUN,
        MistakeKind.ACE_MISPLACED,
        MistakeKind.KICKER_IGNORED,
        MistakeKind.ONE_PART_JUDGED,
        MistakeKind.HANDS_REVERSED,
    ]
)


@dataclass(frozen=True)
class ResultQuestion(Question):
    """Shows both hands as they were set, and asks how the bet on them ends."""

    skill = "winner"
    par = 8

    dealt: Settlement
    bet: Bet
    # The player's hand, and its rival.
    sides: tuple[str, str]

    @property
    def prompt(self) -> str:
        return f"Does the {self.sides[0]} win, lose or push?"

    @property
    def scene(self) -> Scene:
        return replace(Scene.of(self.dealt), stakes={})

    @property
    def expected(self) -> str:
        return _ending(self.dealt.nets[self.bet.name])

    @property
    def solution(self) -> str:
        return f"the {self.sides[0]} {_VERBS[self.expected]}"

    @property
    def why(self) -> str:
        return f"{sentence(self.dealt.why(self.bet.name))}."

    def mark(self, answer: str) -> Marking:
        said = self._read(answer)
        if said == _FOUL:
            own, _ = sides_of(self.dealt)
            if not own.is_foul:
                assert self.dealt.game.setting
                return Marking(False, mistakes=[false_foul(self.dealt.game.setting)])
            said = _LOSE
        if said == self.expected:
            return Marking(True)
        by_kind: dict[MistakeKind, Mistake] = {}
        for mistake in possible_mistakes(self.dealt):
            if mistake.kind in _IN_JUDGING and _ending(mistake.nets[self.bet.name]) == said:
                by_kind.setdefault(mistake.kind, mistake)
        return Marking(False, mistakes=list(by_kind.values()))

    def _read(self, answer: str) -> str:
        game = self.dealt.game
        own, rival = self.sides
        words = game.procedure.words
        calls = dict.fromkeys(words.words_for(Call.PUSH, Call.TIE), _PUSH)
        calls |= dict.fromkeys([*words.words_for(Call.WIN), *said_of(game, own, Call.WIN)], _WIN)
        losses = [*said_of(game, own, Call.LOSE), *said_of(game, rival, Call.WIN)]
        calls |= dict.fromkeys([*words.words_for(Call.LOSE), *losses], _LOSE)
        calls |= dict.fromkeys(FOUL_CALLS, _FOUL)
        for word, side in words_for_sides(game, self.sides).items():
            calls[word] = _WIN if side == own else _LOSE
        meanings = {verb: ending for ending, verb in _VERBS.items()}
        return read_word(answer, meanings, "Answer win, lose or push.", calls)


def _ending(net: Cents) -> str:
    if net == 0:
        return _PUSH
    return _WIN if net > 0 else _LOSE
