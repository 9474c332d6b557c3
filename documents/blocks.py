"""A document is a list of blocks, which each renderer lays out in its own way."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import chain
from typing import NamedTuple, TypeAlias, assert_never

_RED_SUITS = "♥♦"


@dataclass(frozen=True)
class Heading:
    """The title of a section, or if `minor` of a part of one."""

    text: str
    minor: bool = False


@dataclass(frozen=True)
class Paragraph:
    """Running text. A `small` paragraph is a footnote to the block above it."""

    text: str
    small: bool = False


@dataclass(frozen=True)
class Bullets:
    """A list with a bullet before each item."""

    items: Sequence[str]


@dataclass(frozen=True)
class Table:
    """Rows of text, in columns."""

    # With no headers, the first column labels the rows.
    headers: Sequence[str]
    rows: Sequence[Sequence[str]]
    # A letter for each column: l for left, or r for right.
    align: str
    ends_in_total: bool = False
    # Whether it is set small, as suits a long table of figures.
    dense: bool = False
    # Whether a row whose first cell is empty belongs to the last row that has one. A PDF then
    # gives that cell again at the top of a page.
    grouped: bool = False

    def is_right_aligned(self, column: int) -> bool:
        return self.align[column] == "r"

    def is_label(self, column: int) -> bool:
        """Whether a column labels the rows."""
        return column == 0 and not self.headers

    def is_total(self, row: int) -> bool:
        """Whether a row, counted from 0, is the total."""
        return self.ends_in_total and row == len(self.rows) - 1


class Tone(StrEnum):
    """How a result is coloured: green, amber or red."""

    GOOD = "good"
    DOUBTFUL = "doubtful"
    BAD = "bad"


@dataclass(frozen=True)
class VerdictBox:
    """A result in a coloured box: a word such as PASSED, and the reasons for it."""

    word: str
    text: str
    tone: Tone


@dataclass(frozen=True)
class Picture:
    """An image as wide as the page."""

    png: bytes
    # For readers who cannot see it.
    description: str


@dataclass(frozen=True)
class ShownHands:
    """Playing cards side by side."""

    # Each hand's label, and its cards as in "10♥".
    hands: Sequence[tuple[str, Sequence[str]]]
    note: str = ""


class DrawnChip(NamedTuple):
    """One chip: the name of its colour, and the value on its face."""

    colour: str
    face: str


class BetSpot(NamedTuple):
    """A bet's label, and its stake as chips or as words."""

    label: str
    chips: Sequence[DrawnChip] = ()
    words: str = ""

    @property
    def stake_text(self) -> str:
        """The stake, where chips cannot be drawn."""
        return " ".join([*(f"({chip.face})" for chip in self.chips), self.words]).strip()


@dataclass(frozen=True)
class BetSpots:
    """Bets side by side, each above a line to write on."""

    spots: Sequence[BetSpot]

    @property
    def labels(self) -> list[str]:
        """Each spot in words alone, for a format that draws no chips."""
        return [f"{spot.label} {spot.stake_text}".strip() for spot in self.spots]


@dataclass(frozen=True)
class Signatures:
    """A line to write on for each label."""

    labels: Sequence[str]


@dataclass(frozen=True)
class Together:
    """Blocks that a page break does not part."""

    blocks: Sequence["Block"]
    # Where they are too tall for one page, these head each further page.
    repeated: Sequence["Block"] = ()


@dataclass(frozen=True)
class PageBreak:
    """What follows starts a new page, unless it is at the top of one already."""


@dataclass(frozen=True)
class Contents:
    """A list of the sections that follow, each of which leads to the `Heading` of its title."""

    titles: Sequence[str]


Block: TypeAlias = (
    Heading
    | Paragraph
    | Bullets
    | Table
    | VerdictBox
    | Picture
    | ShownHands
    | BetSpots
    | Signatures
    | Together
    | PageBreak
    | Contents
)


@dataclass(frozen=True)
class Document:
    """Something to be read or printed, in no particular format."""

    title: str
    subtitle: str
    footer: str
    blocks: Sequence[Block]

    @property
    def full_title(self) -> str:
        """The title with the subtitle, for a window or the head of a page."""
        return ": ".join(filter(None, [self.title, self.subtitle]))

    def text(self) -> str:
        """Every character that will be shown."""
        texts = [self.title, self.subtitle, self.footer]
        for block in self.blocks:
            texts += _texts_in(block)
        return "".join(texts)


def contents_of(blocks: Sequence[Block]) -> Contents:
    """The contents of some blocks, which leave out minor headings."""
    titles = []
    for block in blocks:
        if isinstance(block, Heading) and not block.minor:
            titles.append(block.text)
        elif isinstance(block, Together):
            titles += contents_of(block.blocks).titles
    return Contents(titles)


def sign_off_block(words: Sequence[Block], roles: Sequence[str]) -> Together:
    """Some words, kept with a line for a name, a signature and a date in each role."""
    lines = [Signatures([f"{role}: name", "Signature", "Date"]) for role in roles]
    return Together([*words, *lines])


def is_sign_off(block: Block) -> bool:
    """Whether a block is lines to sign on, alone or with only their heading and their words."""
    if isinstance(block, Together):
        others = [inner for inner in block.blocks if not isinstance(inner, Heading | Paragraph)]
        return bool(others) and all(map(is_sign_off, others))
    return isinstance(block, Signatures)


def is_red(card: str) -> bool:
    """Whether a card of a `ShownHands` block is printed in red."""
    return card[-1] in _RED_SUITS


def _texts_in(block: Block) -> Sequence[str]:  # noqa: C901 (a case for each kind of block)
    match block:
        case Heading() | Paragraph():
            return [block.text]
        case Bullets():
            return block.items
        case Table():
            return list(chain(block.headers, *block.rows))
        case VerdictBox():
            return [block.word, block.text]
        case Picture():
            return [block.description]
        case ShownHands():
            hands = [label + "".join(cards) for label, cards in block.hands]
            return [*hands, block.note]
        case Signatures() | BetSpots():
            return block.labels
        case Together():
            return list(chain.from_iterable(map(_texts_in, [*block.blocks, *block.repeated])))
        case Contents():
            return block.titles
        case PageBreak():
            return []
        case _:
            assert_never(block)
