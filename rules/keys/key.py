"""A key, in its two stored spellings."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from rules.model.bets import Bet
from rules.model.hands import Hand


class Mention(NamedTuple):
    """A bet or a hand that a key speaks of. A house may change its label, but not its name."""

    name: str
    label: str


@dataclass(frozen=True)
class Key:
    """What tells one outcome or topic from another, wherever it is stored.

    >>> key = Key.of(Mention("ante-bonus", "Ante Bonus"), " on ", "straight")
    >>> key.stable, key.labelled
    ('ante-bonus on straight', 'Ante Bonus on straight')
    """

    # The pieces of the labelled spelling.
    parts: tuple[str | Mention, ...]
    # With bets and hands by name, so that a new label changes nothing. Records store this.
    stable: str

    @classmethod
    def of(cls, *pieces: "str | Mention | Bet | Hand | Key") -> "Key":
        """The pieces run together."""
        parts: list[str | Mention] = []
        stable = ""
        for piece in pieces:
            if isinstance(piece, Key):
                parts += piece.parts
                stable += piece.stable
            elif isinstance(piece, str):
                parts.append(piece)
                stable += piece
            else:
                label = piece.called if isinstance(piece, Hand) else piece.label
                parts.append(Mention(piece.name, label))
                stable += piece.name
        return cls(tuple(parts), stable)

    @classmethod
    def joined(cls, separator: str, keys: Iterable["Key"]) -> "Key":
        pieces: list[str | Key] = []
        for key in keys:
            if pieces:
                pieces.append(separator)
            pieces.append(key)
        return cls.of(*pieces)

    def with_stable(self, stable: str) -> "Key":
        """The key with another stable spelling, and the same labelled one."""
        return Key(self.parts, stable)

    @cached_property
    def labelled(self) -> str:
        """With bets and hands by label.

        A certificate stores this, beside the rules that give the labels. So did version 1 of the
        training records.
        """
        text = ""
        for part in self.parts:
            text += part.label if isinstance(part, Mention) else part
        return text
