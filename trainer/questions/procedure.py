"""Questions on procedure: those that the house writes, and those that its rules imply."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from random import Random
from string import ascii_lowercase

from rules.basics.errors import InputError
from rules.basics.words import listing, tidy
from rules.model.game import Game
from rules.model.procedure import HouseQuestion
from trainer.questions.answers import read_word
from trainer.questions.base import Marking, Question, Scene
from trainer.topic_name import TopicName

_MOST_IN_ORDER = 6
_TYPICAL = " (Typical practice: your house may differ.)"


@dataclass(frozen=True)
class ProcedureQuestion(Question):
    kind, par = "procedure", 20

    asked: HouseQuestion
    options: Mapping[str, str]

    @property
    def prompt(self) -> str:
        return self.asked.ask + _TYPICAL * self.asked.typical

    @property
    def scene(self) -> Scene:
        return Scene(options=self.options)

    @property
    def expected(self) -> str:
        return next(letter for letter, text in self.options.items() if text == self.asked.answer)

    @property
    def solution(self) -> str:
        return f"{self.expected}) {self.asked.answer.rstrip('.')}"

    @property
    def why(self) -> str:
        return self.asked.why

    def mark(self, answer: str) -> Marking:
        letter, hint = tidy(answer).strip("(). "), f"Answer {listing(self.options, 'or')}."
        if letter not in self.options:
            if len(letter) < 2:
                raise InputError(hint)
            letter = read_word(answer, {text: key for key, text in self.options.items()}, hint)
        return Marking(letter == self.expected)


def offer(asked: HouseQuestion, rng: Random) -> ProcedureQuestion:
    answers = [asked.answer, *asked.wrong]
    rng.shuffle(answers)
    return ProcedureQuestion(
        TopicName.of(asked.name), asked, dict(zip(ascii_lowercase, answers, strict=False))
    )


def house_questions(game: Game) -> Iterator[HouseQuestion]:
    procedure = game.procedure
    yield from procedure.questions
    sides = ["The dealer's right", "The dealer's left"][
        :: 1 if procedure.from_dealers_right else -1
    ]
    yield HouseQuestion(
        "side", "On which side does settling start?", sides[0], (sides[1],), "", False
    )
    labels = [game.bets[name].label for name in procedure.order]
    if 1 < len(labels) <= _MOST_IN_ORDER and game.seats_hold_cards:
        orders = (labels, labels[::-1], labels[1:] + labels[:1])
        right, *wrong = dict.fromkeys(", ".join(order) for order in orders)
        ask = "Every bet at a seat has won. In which order are they paid?"
        yield HouseQuestion("order", ask, right, tuple(wrong), "", False)
