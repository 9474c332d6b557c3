"""Find the error in another dealer's settlement."""

from dataclasses import dataclass, replace
from random import Random

from rules.basics.money import signed_dollars
from rules.basics.words import listing
from rules.mistakes.diagnosis import possible_mistakes
from rules.mistakes.kinds import Mistake, MistakeKind
from rules.referee.settlement import Settlement
from trainer.questions.answers import read_word
from trainer.questions.base import Marking, Scene
from trainer.questions.paying import SeatQuestion
from trainer.topic_name import TopicName

_NONE = "none"
_SHARE_RIGHT = 0.2


@dataclass(frozen=True)
class ErrorQuestion(SeatQuestion):
    kind, par = "error", 15

    planted: Mistake | None

    @property
    def prompt(self) -> str:
        return 'Another dealer settled this seat. Which bet is wrong, or "none"?'

    @property
    def scene(self) -> Scene:
        return replace(
            Scene.of(self.dealt), paid=self.planted.nets if self.planted else self.dealt.nets
        )

    @property
    def expected(self) -> str:
        return _changed(self.dealt, self.planted)[0] if self.planted else _NONE

    @property
    def solution(self) -> str:
        if not self.planted:
            return "every bet is right"
        result = self.dealt.bets[self.expected]
        should = f"the {result.bet.label} should be {signed_dollars(result.net_cents)}"
        return f"{should}. The dealer {self.planted.did}"

    def mark(self, answer: str) -> Marking:
        labels = {result.bet.label: name for name, result in self.dealt.bets.items()}
        words = labels | {name: name for name in self.dealt.bets}
        words |= {_initials(label): name for label, name in labels.items() if " " in label}
        words |= dict.fromkeys([_NONE, "no error", "all right", "correct", "ok"], _NONE)
        hint = f"Name one bet: {listing([*labels, _NONE], 'or')}."
        return Marking(read_word(answer.replace("+", " plus"), words, hint) == self.expected)


def plant_error(topic: TopicName, dealt: Settlement, rng: Random) -> ErrorQuestion:
    """Most settlements get a plausible mistake in exactly one bet, and some are left right."""
    usable = [
        mistake
        for mistake in possible_mistakes(dealt)
        if len(_changed(dealt, mistake)) == 1 and mistake.kind is not MistakeKind.SIGN_REVERSED
    ]
    # The likelier mistakes come first, and are planted more often.
    weights = range(len(usable), 0, -1)
    wrong = usable and rng.random() >= _SHARE_RIGHT
    return ErrorQuestion(topic, dealt, rng.choices(usable, weights)[0] if wrong else None)


def _changed(dealt: Settlement, mistake: Mistake) -> list[str]:
    return [bet for bet, net in dealt.nets.items() if mistake.nets[bet] != net]


def _initials(label: str) -> str:
    return "".join(word[0] for word in label.split())
