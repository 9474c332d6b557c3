"""The closed set of conditions on which a bet can be settled."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Protocol, TypeAlias

from rules.rankings.matchers import Matcher
from rules.rankings.values import HandValue


class Table(Protocol):
    """What the referee sees of a round."""

    def __getitem__(self, hand: str, /) -> HandValue: ...
    def chose(self, choice: str) -> bool: ...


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
        first, second = table[self.first].strength, table[self.second].strength
        return (first > second) - (first < second) in self.results


@dataclass(frozen=True)
class Chose:
    choice: str
    text: str = field(compare=False)

    def holds(self, table: Table) -> bool:
        return table.chose(self.choice)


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


def never_holds(condition: Condition) -> bool:
    """As "tie" where one side wins ties, or "does not qualify" where any hand does."""
    if isinstance(condition, AllOf):
        return any(map(never_holds, condition.parts))
    if isinstance(condition, Not):
        return isinstance(condition.part, AllOf) and not condition.part.parts
    return isinstance(condition, Compares) and not condition.results
