"""What every question has, and what marking one gives."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import ClassVar, NamedTuple

from rules.basics.errors import InputError
from rules.basics.money import Cents
from rules.equipment.cards import Card
from rules.mistakes.kinds import Mistake
from rules.model.choices import Play
from rules.model.hands import Hand
from rules.referee.settlement import Settlement
from trainer.topic_name import TopicId, TopicName

# What stands between the parts of an answer, such as the seats of a full table. The records hold
# answers in this form, both as they were given and as they were expected.
BETWEEN_PARTS = "; "


class IncompleteAnswerError(InputError):
    """The answer is readable so far, and more of it is needed."""


class Payment(NamedTuple):
    """What the trainee gave one seat."""

    settlement: Settlement
    paid: Cents
    # Each mistake that would give a wrong payment, the likeliest first.
    mistakes: Sequence[Mistake]

    @property
    def overpaid(self) -> Cents:
        """Negative if the seat was paid short."""
        return self.paid - self.settlement.net_cents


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

    @property
    def diagnosis(self) -> str | None:
        """What went wrong, in words for the trainee. None where no known mistake fits."""
        if not self.mistakes:
            return None
        first, *others = self.mistakes
        if not others:
            return f"You {first.did}. {first.rule}".strip()
        likeliest = f"Most likely you {first.did}. {first.rule}".strip()
        alternatives = "; or if you ".join(mistake.did for mistake in others)
        return f"{likeliest} The same answer comes if you {alternatives}."


class LayoutPicture(NamedTuple):
    """A part of the layout, with stacks of chips on it."""

    rows: Sequence[Sequence[Card]]
    winner: Card
    # The chips in each stack, by row and column. These count lines and boxes alike from the top
    # left, so that (1, 1) is the first box and (1, 2) is the line to its right.
    stacks: Mapping[tuple[int, int], int]


@dataclass(frozen=True)
class Scene:
    """What lies on the table while a question is asked."""

    # By place. At a full table, only the shared cards.
    cards: Mapping[str, tuple[Card, ...]] = field(default_factory=dict)
    stakes: Mapping[str, Cents] = field(default_factory=dict)
    choices: Play = ()
    # At a full table, what lies at each seat.
    seats: Mapping[int, "Scene"] = field(default_factory=dict)
    # Another dealer's settlement, to be checked.
    paid: Mapping[str, Cents] = field(default_factory=dict)
    # The answers to choose from, by letter.
    options: Mapping[str, str] = field(default_factory=dict)
    # Where it is given, it is drawn in place of the stakes.
    picture: LayoutPicture | None = None

    @classmethod
    def of(cls, dealt: Settlement) -> "Scene":
        """One seat's whole round."""
        stakes = {name: result.stake_cents for name, result in dealt.bets.items() if result.stake}
        return cls(dealt.round.cards, stakes, dealt.choices)

    @classmethod
    def of_hands(cls, dealt: Settlement, *hands: Hand) -> "Scene":
        """Only the cards of some hands."""
        spans: dict[str, slice] = {}
        for hand in hands:
            spans |= hand.spans
        cards = {}
        for place, held in dealt.round.cards.items():
            if place in spans:
                cards[place] = held[spans[place]]
        return cls(cards)


@dataclass(frozen=True)
class Question(ABC):
    """One question on a topic, which can mark an answer and explain the right one."""

    # The skill that it teaches. Records and blueprints store this.
    skill: ClassVar[str]
    # The seconds that a fluent dealer needs.
    par: ClassVar[int]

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
