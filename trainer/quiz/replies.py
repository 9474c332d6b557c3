"""What a quiz tells a front end: how it stands, and its reply to each thing that is typed."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from fractions import Fraction
from math import ceil
from typing import NamedTuple, TypeAlias

from rules.keys.topics import OWN_ROUND
from trainer.records.attempts import Attempt
from trainer.records.sitting import Answer


class QuizEnding(StrEnum):
    """The ways in which a quiz can end. The JSON and the records keep these spellings."""

    FINISHED = "finished"
    TIME_UP = "time up"
    LEFT = "left"


class Status(NamedTuple):
    """How a quiz stands at one moment. All of it may be shown to the trainee."""

    # The current question's number, from 1.
    number: int
    # None where only the clock ends the quiz.
    total: int | None
    millis_used: int
    # None where there is no time limit.
    millis_left: int | None
    # Right answers in a row. None in an exam, where it would give marks away.
    streak: int | None
    # Whether the paytables have been looked up for this question.
    peeked: bool
    # The pieces of an answer that is not yet complete.
    partial_answer: str | None
    # The time left for this question. None where it has no limit of its own.
    question_millis_left: int | None = None
    # In a lesson that needs each of many topics right, how many are, and of how many.
    topics_right: tuple[int, int] | None = None
    # Whether the first question has been shown, and whether the current one has.
    has_begun: bool = False
    is_shown: bool = False
    # Whether the last question's own time ran out, and the next has yet to be shown.
    follows_a_time_out: bool = False

    @property
    def seconds_used(self) -> int:
        return self.millis_used // 1000

    @property
    def seconds_left(self) -> int | None:
        """The time left, rounded up so that it shows 0 only when there is none."""
        return _whole_seconds(self.millis_left)

    @property
    def question_seconds_left(self) -> int | None:
        return _whole_seconds(self.question_millis_left)

    @property
    def millis_to_answer(self) -> int | None:
        """How long an answer can be waited for, before one clock or the other runs out."""
        limits = (self.millis_left, self.question_millis_left)
        return min((limit for limit in limits if limit is not None), default=None)


def _whole_seconds(millis: int | None) -> int | None:
    if millis is None:
        return None
    return ceil(Fraction(millis, 1000))


@dataclass(frozen=True)
class Retry:
    """Nothing was marked, and the question stands. The message says what is needed."""

    message: str
    # Where the answer to a full table is coming in pieces, the seats that need nothing more.
    seats_settled: Sequence[int] = field(default=(), compare=False)
    # The seat of a full table that the answer has come to, if it names one.
    seat: int | None = field(default=None, compare=False)


@dataclass(frozen=True)
class Peek:
    """The trainee may see the paytables, and the question stands."""


@dataclass(frozen=True)
class Feedback:
    """A drill's answer is on record, and this is its marking."""

    answer: Answer


@dataclass(frozen=True)
class Noted:
    """An exam's answer is on record, and its marking is held back until the end."""

    number: int


@dataclass(frozen=True)
class OutOfTime:
    """A question's own time ran out, so it is wrong. Nothing that came late was marked."""

    number: int

    @property
    def message(self) -> str:
        return f"Time is up for question {self.number}, which counts as wrong."


class DrillSummary(NamedTuple):
    """A drill is over, and this is how it went."""

    ending: QuizEnding
    seed: int
    answers: Sequence[Answer]

    @property
    def correct(self) -> int:
        return sum(answer.marking.correct for answer in self.answers)

    @property
    def has_misses_to_review(self) -> bool:
        """Whether a drill of misses would bring any of these back. Own rounds never come back."""
        missed = [answer.question for answer in self.answers if not answer.marking.correct]
        return any(question.topic_id.key != OWN_ROUND for question in missed)

    @property
    def millis(self) -> int:
        """The time spent on the answers."""
        return sum(answer.millis for answer in self.answers)

    @property
    def mistakes(self) -> Counter[str]:
        """How often each kind of mistake was the likeliest."""
        return Counter(answer.mistake_kind for answer in self.answers if answer.mistake_kind)


class ExamSummary(NamedTuple):
    """An exam is over, and this is its result."""

    ending: QuizEnding
    seed: int
    attempt: Attempt
    # The answers whose marking may now be shown. An abandoned exam gives none away.
    marked: Sequence[Answer]


Summary: TypeAlias = DrillSummary | ExamSummary
Reply: TypeAlias = Retry | Peek | Feedback | Noted | OutOfTime | Summary
