"""The closed set of conditions on which a bet can be settled."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Protocol, TypeAlias

from rules.rankings.matchers import Matcher
from rules.rankings.values import NOT_DEALT, HandValue


class Made(Protocol):
    """A choice that the player has made."""

    @property
    def name(self) -> str: ...

    @property
    def word(self) -> str: ...

    @property
    def bet(self) -> str | None: ...


class Table(Protocol):
    """What the referee sees of a round."""

    def __getitem__(self, hand: str, /) -> HandValue: ...
    @property
    def choices(self) -> Sequence[Made]: ...


@dataclass(frozen=True)
class Has:
    """A hand passes a test."""

    hand: str
    matcher: Matcher
    text: str = field(compare=False)

    def holds(self, table: Table) -> bool:
        return self.matcher.fits(table[self.hand])


@dataclass(frozen=True)
class Qualifies(Has):
    """The test is the showdown's qualifier."""


@dataclass(frozen=True)
class Compares:
    """The first hand is stronger (1), equal (0) or weaker (-1), as `results` lists."""

    first: str
    second: str
    results: frozenset[int]
    text: str = field(compare=False)

    def holds(self, table: Table) -> bool:
        first, second = table[self.first], table[self.second]
        if first is NOT_DEALT or second is NOT_DEALT:
            return False
        return (first.strength > second.strength) - (
            first.strength < second.strength
        ) in self.results


@dataclass(frozen=True)
class Chose:
    """Some choice had this name or, with `bet`, placed the bet of this name."""

    choice: str
    text: str = field(compare=False)
    bet: bool = False

    def holds(self, table: Table) -> bool:
        return any(map(self.is_met_by, table.choices))

    def is_met_by(self, made: Made) -> bool:
        return self.choice in ((made.bet,) if self.bet else (made.name, made.word))


@dataclass(frozen=True)
class Not:
    part: "Condition"
    text: str = field(compare=False)

    def holds(self, table: Table) -> bool:
        return not self.part.holds(table)


@dataclass(frozen=True)
class AllOf:
    parts: tuple["Condition", ...]
    text: str = field(compare=False)

    def holds(self, table: Table) -> bool:
        return all(part.holds(table) for part in self.parts)


@dataclass(frozen=True)
class AnyOf:
    parts: tuple["Condition", ...]
    text: str = field(compare=False)

    def holds(self, table: Table) -> bool:
        return any(part.holds(table) for part in self.parts)


Condition: TypeAlias = Has | Compares | Chose | Not | AllOf | AnyOf


class _Always(AllOf):
    def __reduce__(self) -> str:
        """It is told by identity, which must survive the trip to another process."""
        return "ALWAYS"


ALWAYS = _Always((), "otherwise")


def simple_parts(condition: Condition) -> Iterator[Has | Compares | Chose]:
    if isinstance(condition, Not):
        yield from simple_parts(condition.part)
    elif isinstance(condition, AllOf | AnyOf):
        for part in condition.parts:
            yield from simple_parts(part)
    else:
        yield condition


def tests_in(conditions: Iterable[Condition]) -> Iterator[tuple[str, Matcher]]:
    parts = (part for condition in conditions for part in simple_parts(condition))
    return ((part.hand, part.matcher) for part in parts if isinstance(part, Has))


def hands_in(conditions: Iterable[Condition]) -> Iterator[str]:
    for part in (part for condition in conditions for part in simple_parts(condition)):
        if isinstance(part, Has):
            yield part.hand
        elif isinstance(part, Compares):
            yield from (part.first, part.second)


def never_holds(condition: Condition) -> bool:
    """As "tie" where one side wins ties, or "does not qualify" where any hand does."""
    if isinstance(condition, AllOf):
        return any(map(never_holds, condition.parts))
    if isinstance(condition, Not):
        return isinstance(condition.part, AllOf) and not condition.part.parts
    return isinstance(condition, Compares) and not condition.results
