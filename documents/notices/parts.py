"""What a notice says, with nothing of where it goes on the page."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple, TypeAlias, assert_never


class Text(NamedTuple):
    """A paragraph. Small print stays with what is before it, and the last two with what follows."""

    text: str
    style: Literal["body", "small", "preface", "subheading"] = "body"


class Step(NamedTuple):
    """A paragraph with a number beside it."""

    number: int
    text: str


class Row(NamedTuple):
    """A line of a table: a label, a value in bold at the right, and perhaps a note below."""

    label: str
    value: str
    note: str = ""


class Grid(NamedTuple):
    """A small table. Each row has a label, and then a cell under each header."""

    headers: Sequence[str]
    rows: Sequence[Sequence[str]]


class Face(NamedTuple):
    """The picture on a playing card."""

    # As its corner shows it: "10" or "K". A joker has neither a rank nor a suit.
    rank: str = ""
    # One of c, d, h and s.
    suit: str = ""


class Pictured(NamedTuple):
    """Some playing cards, with a title and a note beside them, and perhaps a value at the right."""

    faces: Sequence[Face]
    title: str
    note: str = ""
    value: str = ""
    # Room is left for this many cards, so that the words of longer and shorter hands line up.
    places: int = 0


class Captioned(NamedTuple):
    """Some playing cards that share a caption."""

    faces: Sequence[Face]
    caption: str


class Strip(NamedTuple):
    """Groups of playing cards, side by side across the column."""

    groups: Sequence[Captioned]


Item: TypeAlias = Text | Step | Row | Grid | Pictured | Strip


class Panel(NamedTuple):
    """A heading and its items."""

    heading: str
    items: Sequence[Item]
    # A few words at the right of the heading.
    aside: str = ""
    # Whether it may run on into the next column. Any other does so only if no column can hold it.
    may_part: bool = False


class RackCard(NamedTuple):
    """A card of 4 by 9 inches. Its `back` starts a new side where there is room for that."""

    title: str
    welcome: str
    front: Sequence[Panel]
    back: Sequence[Panel]
    helpline: str
    # A short code for the foot of each page.
    mark: str


class Sign(NamedTuple):
    """A sign on its side. Its headlines are on each of its pages."""

    title: str
    headlines: Sequence[str]
    panels: Sequence[Panel]
    mark: str


class DealersSheet(NamedTuple):
    """Upright pages of two columns."""

    title: str
    subtitle: str
    panels: Sequence[Panel]
    mark: str


class Notices(NamedTuple):
    """The three pieces that are printed together."""

    card: RackCard
    sign: Sign
    sheet: DealersSheet


def every_text(notices: Notices) -> Iterator[str]:
    card, sign, sheet = notices
    yield from (card.title, card.welcome, card.helpline, card.mark)
    yield from (sign.title, *sign.headlines, sign.mark)
    yield from (sheet.title, sheet.subtitle, sheet.mark)
    yield from texts_of([*card.front, *card.back, *sign.panels, *sheet.panels])


def texts_of(panels: Sequence[Panel]) -> Iterator[str]:
    """Everything that some panels say, in the order of reading."""
    for panel in panels:
        yield from (panel.heading, panel.aside)
        for item in panel.items:
            yield from _texts_of_item(item)


def _texts_of_item(item: Item) -> Iterator[str]:
    match item:
        case Text() | Step():
            yield item.text
        case Row():
            yield from (item.label, item.value, item.note)
        case Grid():
            yield from item.headers
            for row in item.rows:
                yield from row
        case Pictured():
            yield from (item.title, item.value, item.note)
        case Strip():
            yield from (group.caption for group in item.groups)
        case _:
            assert_never(item)
