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

    parts: tuple[str | Mention, ...]

    @classmethod
    def of(cls, *pieces: "str | Mention | Bet | Hand | Key") -> "Key":
        """The pieces run together."""
        parts: list[str | Mention] = []
        for piece in pieces:
            if isinstance(piece, Key):
                parts += piece.parts
            elif isinstance(piece, Bet):
                parts.append(Mention(piece.name, piece.label))
            elif isinstance(piece, Hand):
                parts.append(Mention(piece.name, piece.called))
            else:
                parts.append(piece)
        return cls(tuple(parts))

    @classmethod
    def joined(cls, separator: str, keys: Iterable["Key"]) -> "Key":
        parts: list[str | Mention] = []
        for key in keys:
            if parts:
                parts.append(separator)
            parts += key.parts
        return cls(tuple(parts))

    @cached_property
    def stable(self) -> str:
        """With bets and hands by name, so that a new label changes nothing. Records store this."""
        text = ""
        for part in self.parts:
            text += part.name if isinstance(part, Mention) else part
        return text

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
