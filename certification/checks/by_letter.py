"""Gathers what was found in each version of a game, and says which letters it is true of."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from typing import TypeVar

from rules.basics.words import listing
from rules.model.versions import Letters
from rules.wording.lettered import letters_title

T = TypeVar("T", bound=Hashable)


def gathered(found: Sequence[tuple[Letters, Iterable[T]]]) -> Iterator[tuple[T, str]]:
    """Each finding once, with the words to put before it. One true of every version has none."""
    versions = [letters for letters, _ in found]
    where: dict[T, list[Letters]] = {}
    for letters, findings in found:
        for finding in dict.fromkeys(findings):
            where.setdefault(finding, []).append(letters)
    for finding, true_of in where.items():
        if len(true_of) == len(versions):
            yield finding, ""
        else:
            yield finding, f"With {_which(true_of, versions)}: "


def _which(some: list[Letters], versions: list[Letters]) -> str:
    """Some of the versions, by the letters of one paytable if that alone tells them apart."""
    for name in versions[0]:
        letters = list(dict.fromkeys(version[name] for version in some))
        if some == [version for version in versions if version[name] in letters]:
            return f"{name} table {listing(letters, 'or')}"
    return ", or ".join(letters_title(version.items()) for version in some)
