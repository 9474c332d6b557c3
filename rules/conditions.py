"""The closed set of conditions on which a bet can be settled."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TypeAlias

from rules.rankings.matchers import Matcher


@dataclass(frozen=True)
class Has:
    """A hand passes a test."""

    hand: str
    matcher: Matcher
    text: str = field(compare=False)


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


@dataclass(frozen=True)
class Chose:
    choice: str
    text: str = field(compare=False)


@dataclass(frozen=True)
class Not:
    part: "Condition"
    text: str = field(compare=False)


@dataclass(frozen=True)
class AllOf:
    parts: tuple["Condition", ...]
    text: str = field(compare=False)


@dataclass(frozen=True)
class AnyOf:
    parts: tuple["Condition", ...]
    text: str = field(compare=False)


Condition: TypeAlias = Has | Compares | Chose | Not | AllOf | AnyOf

ALWAYS = AllOf((), "otherwise")


def simple_parts(condition: Condition) -> Iterator[Has | Compares | Chose]:
    if isinstance(condition, Not):
        yield from simple_parts(condition.part)
    elif isinstance(condition, AllOf | AnyOf):
        for part in condition.parts:
            yield from simple_parts(part)
    else:
        yield condition
