"""The parts of a document."""

from collections.abc import Iterator, Sequence
from dataclasses import astuple, dataclass
from typing import TypeAlias


@dataclass(frozen=True)
class Heading:
    text: str
    minor: bool = False


@dataclass(frozen=True)
class Paragraph:
    text: str
    small: bool = False


@dataclass(frozen=True)
class Bullets:
    items: Sequence[str]


@dataclass(frozen=True)
class Table:
    """`align` has l or r for each column. With no headers, the first column labels the rows."""

    headers: Sequence[str]
    rows: Sequence[Sequence[str]]
    align: str
    ends_in_total: bool = False


@dataclass(frozen=True)
class Verdict:
    word: str
    text: str
    good: bool


@dataclass(frozen=True)
class Picture:
    png: bytes
    description: str


@dataclass(frozen=True)
class Hands:
    """Playing cards side by side: each hand's label and its cards, as in "10♥"."""

    hands: Sequence[tuple[str, Sequence[str]]]
    note: str = ""


@dataclass(frozen=True)
class Signatures:
    """A line to write on for each label."""

    labels: Sequence[str]


@dataclass(frozen=True)
class Together:
    """Blocks that a page break does not part."""

    blocks: Sequence["Block"]


Block: TypeAlias = (
    Heading | Paragraph | Bullets | Table | Verdict | Picture | Hands | Signatures | Together
)


@dataclass(frozen=True)
class Document:
    title: str
    subtitle: str
    footer: str
    blocks: Sequence[Block]

    def text(self) -> str:
        """Every character that will be shown."""
        return "".join(_strings(astuple(self)))


def _strings(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, tuple | list):
        for each in value:
            yield from _strings(each)
