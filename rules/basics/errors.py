"""Errors for input that cannot be used, and where in a file they lie."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

_EXCERPT = 100


class InputError(Exception):
    """Input that cannot be used. The message names the cause in the user's words."""


@dataclass(frozen=True, order=True)
class Location:
    """A stretch of one line of a file. Lines and columns count from 1."""

    file: str
    line: int
    column: int
    width: int
    source: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}"

    def excerpt(self) -> str:
        skipped = max(0, self.column - _EXCERPT + 20)
        source = self.source[skipped : skipped + _EXCERPT]
        shown = "".join(letter if letter.isprintable() else " " for letter in source)
        indent = self.column - 1 - skipped
        carets = "^" * max(1, min(self.width, len(shown) - indent))
        return f"{self.line:>5} | {shown}\n      | {' ' * indent}{carets}"


@dataclass(frozen=True)
class Fault:
    """One thing wrong in a file."""

    message: str
    location: Location | None

    def __str__(self) -> str:
        if self.location is None:
            return self.message
        return f"{self.location}: {self.message}\n{self.location.excerpt()}"


class FileError(InputError):
    """Every fault found in a file, in the order of its lines."""

    def __init__(self, *faults: Fault) -> None:
        super().__init__(*faults)
        nowhere = Location("", 0, 0, 0, "")
        self.faults = sorted(dict.fromkeys(faults), key=lambda fault: fault.location or nowhere)

    def __str__(self) -> str:
        return "\n".join(map(str, self.faults))


class Faults:
    """Gathers faults, so that one run reports them all."""

    def __init__(self) -> None:
        self._found: list[Fault] = []

    def add(self, error: FileError) -> None:
        self._found += error.faults

    @contextmanager
    def gathering(self) -> Iterator[None]:
        """Note a FileError raised in the block, and go on after the block."""
        try:
            yield
        except FileError as error:
            self.add(error)

    def raise_any(self) -> None:
        if self._found:
            raise FileError(*self._found)
