"""The conditions on which a rule can turn.

They are data alone. The referee and the analyser each decide, with code of their own, whether one
holds. Fields that take no part in comparison record how a file put the condition.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple, TypeAlias, assert_never

from rules.basics.errors import InputError
from rules.rankings.matchers import AtLeast, Matcher, Score


@dataclass(frozen=True)
class Always:
    """The condition of a rule that has no `when`. Use ALWAYS."""

    def __reduce__(self) -> str:
        # It is told by identity, which must survive the trip to another process.
        return "ALWAYS"


ALWAYS = Always()


class Verb(Enum):
    """The ways in which the rules language puts a test of one hand."""

    HAS = auto()  # player has a flush
    IS = auto()  # up-card is an ace
    HOLDS = auto()  # player holds an ace
    BUSTS = auto()  # player busts
    HAS_SPLIT = auto()  # player has split
    SPLIT_A_PAIR = auto()  # player split aces
    DREW = auto()  # player drew
    DREW_POINTS = auto()  # player drew 2-3
    WINS_BY = auto()  # player wins by 4-9
    GETS_THE_MATCH = auto()  # andar gets the match
    TAKES = auto()  # the deal takes 1-5 cards
    TOTALS = auto()  # dice total 4-10
    SHOWS = auto()  # wheel shows red
    SHOWS_ALIKE = auto()  # dice show 3 alike
    SHOWS_ITS_NUMBER = auto()  # wheel shows its number
    SHOWS_ITS_NUMBER_TIMES = auto()  # dice show its number twice
    SHOWS_ALL_ITS_NUMBERS = auto()  # dice show all its numbers


@dataclass(frozen=True)
class Has:
    """A hand, a spin or a roll passes a test."""

    hand: str
    matcher: Matcher
    verb: Verb = field(default=Verb.HAS, compare=False)
    # "a" or "an", where the file has one before the name of the hand.
    article: str = field(default="", compare=False)


@dataclass(frozen=True)
class Qualifies:
    """The showdown's second hand meets the qualifier. Where there is none, every hand does."""

    hand: str
    qualifier: AtLeast | Score | None


class Relation(Enum):
    """The ways in which the rules language puts a comparison of two hands."""

    FIRST_WINS = auto()  # player wins
    SECOND_WINS = auto()  # dealer wins
    TIE = auto()  # tie
    BEATS = auto()  # player-war beats dealer-war
    TIES = auto()  # player-war ties dealer-war


STRONGER, EQUAL, WEAKER = 1, 0, -1


@dataclass(frozen=True)
class Compares:
    """The first hand is STRONGER than the second, EQUAL to it or WEAKER, as `results` allows."""

    first: str
    second: str
    # The showdown's rule for ties is already worked into these.
    results: frozenset[int]
    relation: Relation = field(compare=False)


@dataclass(frozen=True)
class Chose:
    """The player has made the choice of this name, at any size."""

    choice: str


@dataclass(frozen=True)
class Placed:
    """Some choice has placed this bet."""

    bet: str


class Fouls(NamedTuple):
    """A hand has been set so that its low part beats its high part."""

    hand: str


class WinsEveryPart(NamedTuple):
    """Each part of a hand, as it was set, beats the same part of its rival's."""

    hand: str
    rival: str
    # Whether it wins a part that is tied.
    wins_ties: bool


def needs_set_hands() -> InputError:
    """The refusal of whatever meets a hand that is set in parts, and knows only whole hands."""
    return InputError("This cannot be done for a bet on hands that are set in parts.")


class Memory(Enum):
    """What can be asked of the table's marks, or of a bet that lasts."""

    MARK_IS_SET = auto()  # point is set
    TOTALS_MARK = auto()  # dice total the point
    CHANGE = auto()  # seven out: this roll makes the change of that name
    HAS_NUMBER = auto()  # it has a number
    TOTALS_ITS_NUMBER = auto()  # dice total its number
    HAS_THEM_ALL = auto()  # it has them all, this roll's total included
    IN_PRISON = auto()  # it is in prison, since an earlier roll


class Recalls(NamedTuple):
    """Something is so of what earlier rolls have left. No total equals a number that is not set."""

    memory: Memory
    # The name of the mark or of the change, where it is about one.
    name: str = ""


def needs_a_run() -> InputError:
    """The refusal of whatever meets a `Recalls` and knows only single rounds."""
    return InputError("This cannot be done for a bet that lasts from one roll or spin to the next.")


@dataclass(frozen=True)
class Not:
    """Another condition does not hold."""

    part: "Condition"
    # Whether it has a verb of its own, as "stood" and "does not qualify" are, and no `not:`.
    own_verb: bool = field(default=False, compare=False)


@dataclass(frozen=True)
class AllOf:
    """Every one of some conditions holds."""

    parts: tuple["Condition", ...]


@dataclass(frozen=True)
class AnyOf:
    """At least one of some conditions holds."""

    parts: tuple["Condition", ...]
    # The name of the set of totals that it stands for, if it does: "box number".
    called: str = field(default="", compare=False)


NEVER = AnyOf(())


# The conditions that are not made of others.
Simple: TypeAlias = Has | Qualifies | Compares | Chose | Placed | Recalls | Fouls | WinsEveryPart
Condition: TypeAlias = Always | Simple | Not | AllOf | AnyOf


def simple_parts(conditions: Iterable[Condition]) -> Iterator[Simple]:
    """The simple conditions that some conditions are made of, in order."""
    for condition in conditions:
        match condition:
            case Always():
                pass
            case Has() | Qualifies() | Compares() | Chose() | Placed() | Recalls():
                yield condition
            case Fouls() | WinsEveryPart():
                yield condition
            case Not(part):
                yield from simple_parts([part])
            case AllOf(parts) | AnyOf(parts):
                yield from simple_parts(parts)
            case _:
                assert_never(condition)


def tests_in(conditions: Iterable[Condition]) -> Iterator[tuple[str, Matcher]]:
    """Each test that some conditions make of a single hand, with the name of that hand."""
    for part in simple_parts(conditions):
        match part:
            case Has(hand, matcher):
                yield hand, matcher
            case Qualifies(hand, qualifier):
                if qualifier:
                    yield hand, qualifier
            case Compares() | Chose() | Placed() | Recalls() | Fouls() | WinsEveryPart():
                pass
            case _:
                assert_never(part)


def hands_in(conditions: Iterable[Condition]) -> Iterator[str]:
    """The name of each hand that some conditions look at."""
    for part in simple_parts(conditions):
        match part:
            case Has(hand) | Fouls(hand):
                yield hand
            case Qualifies(hand, qualifier):
                if qualifier:
                    yield hand
            case Compares(first, second) | WinsEveryPart(first, second):
                yield first
                yield second
            case Chose() | Placed() | Recalls():
                pass
            case _:
                assert_never(part)


def turn_on_choices(conditions: Iterable[Condition]) -> bool:
    """Whether any of some conditions asks what the player chose."""
    for part in simple_parts(conditions):
        match part:
            case Chose() | Placed() | Fouls() | WinsEveryPart():
                return True
            case Has() | Qualifies() | Compares() | Recalls():
                pass
            case _:
                assert_never(part)
    return False


def choices_named_in(conditions: Iterable[Condition]) -> set[str]:
    """The name of each choice that some conditions ask about."""
    return {part.choice for part in simple_parts(conditions) if isinstance(part, Chose)}


def parts_of(condition: Condition) -> list[Condition]:
    """The conditions that must all hold for this one to."""
    if condition is ALWAYS:
        return []
    if not isinstance(condition, AllOf):
        return [condition]
    parts = []
    for part in condition.parts:
        parts += parts_of(part)
    return parts


def never_holds(condition: Condition) -> bool:
    """Whether the game's options have ruled a condition out.

    That is so of "tie" where one side wins ties, and of "does not qualify" where any hand does.
    """
    match condition:
        case Compares(results=results):
            return not results
        case Not(part):
            return isinstance(part, Qualifies) and part.qualifier is None
        case AllOf(parts):
            return any(never_holds(part) for part in parts)
        case Always() | Has() | Qualifies() | Chose() | Placed() | Recalls() | AnyOf():
            return False
        case Fouls() | WinsEveryPart():
            return False
        case _:
            assert_never(condition)
