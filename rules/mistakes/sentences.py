"""A mistake's rule, where it has several sentences and a correction may leave some out."""

from collections.abc import Collection
from typing import Self


class Sentences(str):
    """A paragraph that keeps the sentences from which it was made. Empty ones are dropped.

    >>> rule = Sentences("The lowest count stands.", "", "Kd counts 10.")
    >>> rule, rule.each
    ('The lowest count stands. Kd counts 10.', ('The lowest count stands.', 'Kd counts 10.'))
    """

    each: tuple[str, ...]

    def __new__(cls, *parts: str) -> Self:
        each: list[str] = []
        for part in filter(None, parts):
            each += part.each if isinstance(part, Sentences) else [part]
        paragraph = super().__new__(cls, " ".join(each))
        paragraph.each = tuple(each)
        return paragraph

    def without(self, told: Collection[str]) -> str:
        """The paragraph less the sentences that are told elsewhere."""
        if self in told:
            return ""
        return Sentences(*(sentence for sentence in self.each if sentence not in told))
