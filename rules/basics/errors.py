"""Errors for input that cannot be used, and where in a file they lie."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import PurePath
from typing import TypeVar

T = TypeVar("T")
U = TypeVar("U")

# An excerpt of a long line is this wide, and goes on this far past the start of the fault.
_EXCERPT_WIDTH = 100
_EXCERPT_AFTER = 20


class InputError(Exception):
    """Input that cannot be used. The message names the cause in the user's words."""


@dataclass(frozen=True, order=True)
class Location:
    """A stretch of one line of a file. Lines and columns count from 1."""

    file: str
    line: int
    column: int
    width: int
    # The text of the whole line.
    source: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}"

    def excerpt(self) -> str:
        """The line, with a row of carets under this stretch of it."""
        skipped = max(0, self.column + _EXCERPT_AFTER - _EXCERPT_WIDTH)
        shown = printable(self.source[skipped : skipped + _EXCERPT_WIDTH])
        indent = self.column - 1 - skipped
        carets = "^" * max(1, min(self.width, len(shown) - indent))
        return f"{self.line:>5} | {shown}\n      | {' ' * indent}{carets}"


def printable(text: str) -> str:
    """The text with a space for each character that could upset a terminal."""
    return "".join(letter if letter.isprintable() else " " for letter in text)


@dataclass(frozen=True)
class Fault:
    """One thing wrong in a file."""

    message: str
    location: Location | None
    # What a printed page says in place of the message, since its reader has none of the files.
    on_paper: str = field(default="", compare=False)

    def printed_as(self, finding: str) -> "Fault":
        """The same fault, with these words for a printed page."""
        return Fault(self.message, self.location, finding)

    def __str__(self) -> str:
        if self.location is None:
            return self.message
        return f"{self.location}: {self.message}\n{self.location.excerpt()}"


def inherited_fault(fault: Fault, cause: Location | None) -> Fault:
    """A fault in a parent's line, moved to the line of a variant that brought it about."""
    if fault.location is None:
        return fault
    parent = PurePath(fault.location.file).name
    source = printable(fault.location.source).strip()[:_EXCERPT_WIDTH]
    note = f" This is about line {fault.location.line} of {parent}, which is inherited: {source}"
    return Fault(fault.message + note, cause, fault.on_paper or fault.message)


def _place_in_order(fault: Fault) -> Location:
    """A fault with no location is listed before the others."""
    if fault.location is None:
        return Location(file="", line=0, column=0, width=0, source="")
    return fault.location


class FileError(InputError):
    """Every fault found in a file, in the order of its lines."""

    def __init__(self, *faults: Fault) -> None:
        super().__init__(*faults)
        without_repeats = dict.fromkeys(faults)
        self.faults = sorted(without_repeats, key=_place_in_order)

    def __str__(self) -> str:
        return "\n".join(map(str, self.faults))


class Faults:
    """The faults found so far, gathered so that one run reports them all."""

    def __init__(self) -> None:
        self.found: list[Fault] = []

    def add(self, error: FileError) -> None:
        self.found += error.faults

    @contextmanager
    def gathering(self) -> Iterator[None]:
        """Notes a FileError raised in the block, and goes on after the block."""
        try:
            yield
        except FileError as error:
            self.add(error)

    def raise_any(self) -> None:
        if self.found:
            raise FileError(*self.found)


def build_each(items: Iterable[T], build: Callable[[T], U]) -> list[U]:
    """What is built from each item. If any has faults, those of all are raised together."""
    faults = Faults()
    built = []
    for item in items:
        with faults.gathering():
            built.append(build(item))
    faults.raise_any()
    return built


def build_both(first: Callable[[], T], second: Callable[[], U]) -> tuple[T, U]:
    """Two things that do not depend on each other. The faults of both are raised together."""
    faults = Faults()
    with faults.gathering():
        one = first()
    with faults.gathering():
        other = second()
    faults.raise_any()
    return one, other
