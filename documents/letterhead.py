"""A letterhead is what a lab, a school or a casino puts on every page that it prints."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from documents.colours import GREEN, Colour, legible_on_white, tint_of


class Paper(StrEnum):
    """A size of paper."""

    A4 = "A4"
    LETTER = "Letter"

    @property
    def size(self) -> tuple[float, float]:
        """The width and the height, in millimetres."""
        return _SIZES[self]


_SIZES = {Paper.A4: (210.0, 297.0), Paper.LETTER: (215.9, 279.4)}


class Logo(NamedTuple):
    """A picture, upright and small enough to embed, with its size in pixels."""

    png: bytes
    width: int
    height: int

    def size_within(self, width: float, height: float) -> tuple[float, float]:
        """The greatest width and height at which it fits a box and keeps its shape."""
        scale = min(width / self.width, height / self.height)
        return self.width * scale, self.height * scale


@dataclass(frozen=True)
class Letterhead:
    """The name, look and paper of whoever prints a document. Every part may be left out."""

    name: str = ""
    # Its lines.
    address: tuple[str, ...] = ()
    logo: Logo | None = None
    colour: Colour = GREEN
    paper: Paper = Paper.A4
    footer: str = ""
    # For a rack card: where a guest can get help with gambling.
    helpline: str = ""

    @property
    def accent(self) -> Colour:
        """The colour for type and rules on white."""
        return legible_on_white(self.colour)

    @property
    def tint(self) -> Colour:
        """The colour for shading behind ink."""
        return tint_of(self.accent)

    @property
    def has_head(self) -> bool:
        """Whether there is anything to print above a document's title."""
        return bool(self.name or self.address or self.logo)

    def text(self) -> str:
        """Every character that may be shown."""
        return "".join([self.name, *self.address, self.footer, self.helpline])


PLAIN = Letterhead()
