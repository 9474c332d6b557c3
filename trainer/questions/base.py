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


class IncompleteAnswerError(InputError):
    """The answer is readable so far, and more of it is needed."""


class Payment(NamedTuple):
    """What the trainee gave one seat, and the mistakes that fit if that was wrong."""

    settlement: Settlement
    paid: Cents
    mistakes: Sequence[Mistake]


@dataclass(frozen=True)
class Marking:
    """`mistakes` holds each that fits, the likeliest first. `overpaid` is negative if short."""

    correct: bool
    remark: str = ""
    mistakes: Sequence[Mistake] = ()
    overpaid: Cents = 0
    payments: Sequence[Payment] = ()

    @property
    def diagnosis(self) -> str | None:
        if not self.mistakes:
            return None
        first, *others = self.mistakes
        if not others:
            return f"You {first.did}. {first.rule}".strip()
        also = "; or if you ".join(each.did for each in others)
        likeliest = f"Most likely you {first.did}. {first.rule}".strip()
        return f"{likeliest} The same answer comes if you {also}."


class LayoutPicture(NamedTuple):
    """A part of the layout, with stacks of chips on it.

    A stack's place counts lines and boxes alike from the top left: (1, 1) is the first box.
    """

    rows: Sequence[Sequence[Card]]
    winner: Card
    stacks: Mapping[tuple[int, int], int]


@dataclass(frozen=True)
class Scene:
    """What lies on the table. `seats` is for a full table, where `cards` are the shared ones."""

    cards: Mapping[str, tuple[Card, ...]] = field(default_factory=dict)
    stakes: Mapping[str, Cents] = field(default_factory=dict)
    choices: Play = ()
    seats: Mapping[int, "Scene"] = field(default_factory=dict)
    # Another dealer's settlement, to be checked.
    paid: Mapping[str, Cents] = field(default_factory=dict)
    options: Mapping[str, str] = field(default_factory=dict)
    # Where it is given, it is drawn in place of the stakes.
    picture: LayoutPicture | None = None

    @classmethod
    def of(cls, dealt: Settlement) -> "Scene":
        stakes = {name: result.stake_cents for name, result in dealt.bets.items() if result.stake}
        return cls(dealt.round.cards, stakes, dealt.choices)

    @classmethod
    def of_hands(cls, dealt: Settlement, *hands: Hand) -> "Scene":
        spans = {place: hand.span(place) for hand in hands for place in hand.places}
        return cls({at: held[spans[at]] for at, held in dealt.round.cards.items() if at in spans})


@dataclass(frozen=True)
class Question(ABC):
    kind: ClassVar[str]
    # The seconds that a fluent dealer needs.
    par: ClassVar[int]

    topic: TopicName

    @property
    def topic_id(self) -> TopicId:
        return TopicId(self.kind, self.topic.key.stable)

    @property
    @abstractmethod
    def prompt(self) -> str: ...

    @property
    @abstractmethod
    def expected(self) -> str:
        """The right answer, in a form that `mark` accepts."""

    @abstractmethod
    def mark(self, answer: str) -> Marking:
        """Raises InputError for an answer that cannot be read."""

    @property
    def scene(self) -> Scene:
        return Scene()

    @property
    def solution(self) -> str:
        """The right answer as it is said."""
        return self.expected

    @property
    def why(self) -> str:
        return ""

    @property
    def working(self) -> Mapping[str, Settlement]:
        """The settlements to show after a miss, each under its heading."""
        return {}
