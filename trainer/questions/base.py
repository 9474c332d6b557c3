"""What every question has, and what marking one gives."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from rules.basics.errors import InputError
from rules.basics.money import Cents
from rules.mistakes.kinds import Mistake
from rules.referee.settlement import Settlement
from trainer.questions.scene import Scene
from trainer.titles.topic_name import TopicId, TopicName

# What stands between the parts of an answer, such as the seats of a full table. The records hold
# answers in this form, both as they were given and as they were expected.
BETWEEN_PARTS = "; "
# A diagnosis names no more than this many mistakes beside the likeliest.
_MOST_OTHER_READINGS = 2


class IncompleteAnswerError(InputError):
    """The answer is readable so far, and more of it is needed."""

    def __init__(self, message: str, seats_settled: Sequence[int] = ()) -> None:
        super().__init__(message)
        # The seats of a full table that need nothing more.
        self.seats_settled = seats_settled


class Payment(NamedTuple):
    """What the trainee gave one seat."""

    settlement: Settlement
    paid: Cents
    # Each mistake that would give a wrong payment, the likeliest first.
    mistakes: Sequence[Mistake]
    # What each bet was given, and each hand of a split. Empty where only the net was asked.
    nets: Mapping[str, Cents] = {}
    by_hand: tuple[Cents, ...] = ()

    @property
    def overpaid(self) -> Cents:
        """Negative if the seat was paid short."""
        return self.paid - self.settlement.net_cents


class BetMarking(NamedTuple):
    """The verdict on one bet, or on one hand of a split, where a question is settled bet by bet."""

    # None where the question has only one seat.
    seat: int | None
    # As an answer names it: "pair-plus", "split 17-20", "hand 2".
    name: str
    label: str
    correct: bool
    # The player's net, as the trainee gave it and as it should be.
    given: Cents
    expected: Cents
    # Each mistake that would give a wrong net, the likeliest first.
    mistakes: Sequence[Mistake]
    # What was done and what was due, in a sentence. Empty where the bet is right.
    remark: str = ""
    # The rule behind the right result, in a dealer's words.
    why: str = ""
    # For one hand of a split, the name of its bet.
    hand_of: str | None = None

    @property
    def overpaid(self) -> Cents:
        """Negative if the bet was paid short."""
        return self.given - self.expected


@dataclass(frozen=True)
class Marking:
    """The verdict on one answer."""

    correct: bool
    remark: str = ""
    # Each mistake that would give the answer, the likeliest first.
    mistakes: Sequence[Mistake] = ()
    # Negative if the player was paid short.
    overpaid: Cents = 0
    # One for each seat, where the question was to settle whole seats.
    payments: Sequence[Payment] = ()
    # One for each bet, in the house's order, where the question was to settle bet by bet.
    bets: Sequence[BetMarking] = ()
    # At a full table, the mistake in the order of the seats, whatever else was wrong.
    out_of_order: Mistake | None = None

    @property
    def diagnosis(self) -> str | None:
        """What went wrong, in words for the trainee. None where no known mistake fits."""
        if not self.mistakes:
            return None
        first, *others = self.mistakes
        if not others:
            return f"You {first.did}. {first.rule}".strip()
        likeliest = f"Most likely you {first.did}. {first.rule}".strip()
        alternatives = "; or you ".join(mistake.did for mistake in others[:_MOST_OTHER_READINGS])
        return f"{likeliest} Or you {alternatives}."


@dataclass(frozen=True)
class Question(ABC):
    """One question on a topic, which can mark an answer and explain the right one."""

    # The skill that it teaches. Records and blueprints store this.
    skill: ClassVar[str]
    # The seconds that a fluent dealer needs.
    par: ClassVar[int]
    # Whether "Q" is a queen here. It leaves the quiz at any other question, as "quit" always does.
    asks_for_a_rank: ClassVar[bool] = False

    topic: TopicName

    @property
    def topic_id(self) -> TopicId:
        return TopicId(self.skill, self.topic.key.stable)

    @property
    @abstractmethod
    def prompt(self) -> str: ...

    @property
    @abstractmethod
    def expected(self) -> str:
        """The right answer, in a form that `mark` accepts."""

    @property
    def answer_key(self) -> str:
        """The right answer in a form that is never reworded, for a quiz to store.

        A question whose `expected` comes from `rules.wording` must give its own.
        """
        return self.expected

    @abstractmethod
    def mark(self, answer: str) -> Marking:
        """Judges what was typed. Raises InputError for an answer that cannot be read."""

    def mark_unfinished(self, pieces: str) -> Marking:
        """Judges what had been done when the time ran out. It is never right.

        What was not reached is no mistake, and the order of seats is not judged.
        """
        return Marking(False)

    def seat_in_hand(self, answer: str) -> int | None:
        """The seat of a full table that an answer has come to, even one that cannot be marked."""
        return None

    def last_call(self, earlier: str, piece: str) -> str | None:
        """What to ask before marking an answer that `piece` has completed, if more may follow."""
        return None

    @property
    def scene(self) -> Scene:
        return Scene()

    @property
    def solution(self) -> str:
        """The right answer as it is said."""
        return self.expected

    @property
    def why(self) -> str:
        """The reason for the right answer, if it needs one."""
        return ""

    @property
    def working(self) -> Mapping[str, Settlement]:
        """The settlements to show after a miss, each under its heading."""
        return {}
