"""The colours of printed pages, and how a house's own colour is kept legible."""

from typing import NamedTuple

# The least contrast that the Web Content Accessibility Guidelines allow for small type.
_LEAST_CONTRAST = 4.5
_DARKENING_STEP = 0.03
# The share of white in the shading behind a table's headers.
_WHITE_IN_A_TINT = 0.93


class Colour(NamedTuple):
    """A colour, as three parts from 0 to 255."""

    red: int
    green: int
    blue: int

    @property
    def code(self) -> str:
        """The colour as a web page writes it.

        >>> Colour(122, 31, 43).code
        '#7a1f2b'
        """
        return f"#{bytes(self).hex()}"


INK = Colour(28, 32, 38)
GREY = Colour(104, 112, 122)
LIGHT_GREY = Colour(205, 210, 216)
WHITE = Colour(255, 255, 255)
BLACK = Colour(0, 0, 0)
GREEN = Colour(16, 78, 62)
PALE_GREEN = Colour(240, 244, 242)
RED = Colour(168, 32, 36)
PALE_RED = Colour(251, 240, 240)
AMBER = Colour(160, 82, 0)
PALE_AMBER = Colour(255, 240, 208)


def legible_on_white(colour: Colour) -> Colour:
    """The colour, darkened as far as small type in it needs."""
    while _contrast(colour, WHITE) < _LEAST_CONTRAST:
        colour = _mixed(colour, BLACK, _DARKENING_STEP)
    return colour


def legible_on(background: Colour) -> Colour:
    """White or ink, whichever is easier to read on a background."""
    return max(WHITE, INK, key=lambda colour: _contrast(colour, background))


def tint_of(colour: Colour) -> Colour:
    """A shade of the colour that is pale enough to stand behind ink."""
    return _mixed(colour, WHITE, _WHITE_IN_A_TINT)


def _mixed(colour: Colour, other: Colour, share_of_other: float) -> Colour:
    parts = zip(colour, other, strict=True)
    return Colour(*(round(own + (added - own) * share_of_other) for own, added in parts))


def _contrast(one: Colour, other: Colour) -> float:
    """The guidelines' ratio, from 1 for equal colours to 21 for black on white."""
    darker, lighter = sorted(map(_luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(colour: Colour) -> float:
    red, green, blue = map(_linear, colour)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def _linear(part: int) -> float:
    """The light that one part of an sRGB colour gives, from 0 to 1."""
    share = part / 255
    if share <= 0.04045:
        return share / 12.92
    return float(((share + 0.055) / 1.055) ** 2.4)
