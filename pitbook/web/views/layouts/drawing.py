"""A layout as shapes to be painted. Its units are about a phone's pixels, from the top left."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

# From the middle of one chip to the middle of the next, where there is room.
CHIP_WIDTH = 17


class Point(NamedTuple):
    """A place on a drawing."""

    x: int
    y: int


class Rectangle(NamedTuple):
    """A part of a drawing. It may be as thin as a line, or a point."""

    x: int
    y: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height

    @property
    def middle(self) -> Point:
        return Point(self.x + self.width // 2, self.y + self.height // 2)

    def columns(self, count: int) -> list["Rectangle"]:
        """It cut into equal parts, from the left."""
        edges = [self.x + self.width * index // count for index in range(count + 1)]
        return [
            self._replace(x=edges[index], width=edges[index + 1] - edges[index])
            for index in range(count)
        ]

    def rows(self, count: int) -> list["Rectangle"]:
        """It cut into equal parts, from the top."""
        turned = Rectangle(self.y, self.x, self.height, self.width)
        return [self._replace(y=part.x, height=part.width) for part in turned.columns(count)]

    def right_end(self, width: int) -> "Rectangle":
        return self._replace(x=self.right - width, width=width)


class Area(NamedTuple):
    """A box that is printed on the felt. Each is painted over those before it."""

    box: Rectangle
    label: str = ""
    # "number", "total", "word", "stacked" (a word to a line), "title" or "diamond". A "line" has
    # a round corner, and a "line-title" is its label, with no box of its own.
    style: str = "word"
    colour: str = ""
    # Where the label goes, if not in the whole box.
    label_box: Rectangle | None = None

    def json(self) -> dict[str, Any]:
        return {
            "box": self.box._asdict(),
            "label": self.label,
            "style": self.style,
            "colour": self.colour,
            "label_box": (self.label_box or self.box)._asdict(),
        }


class Piece(NamedTuple):
    """Something that stands on the felt."""

    # "dolly", "puck-on", "puck-off" or "stack".
    kind: str
    place: Point
    radius: int
    text: str = ""

    def json(self) -> dict[str, Any]:
        return {**self._asdict(), "place": self.place._asdict()}


@dataclass(frozen=True)
class Drawing:
    """A layout, with all that lies on it."""

    width: int
    height: int
    # What it shows, for someone who cannot see it.
    label: str
    areas: Sequence[Area]
    pieces: Sequence[Piece]
    # Where the pocket or the dice are shown.
    result: Rectangle
    # By name, each bet that has a place on it.
    places: Mapping[str, Point] = field(default_factory=dict)
    # The box of the winning number, which is outlined.
    lit: Sequence[Rectangle] = ()

    def json(self) -> dict[str, Any]:
        return {
            "width": self.width,
            "height": self.height,
            "label": self.label,
            "areas": [area.json() for area in self.areas],
            "pieces": [piece.json() for piece in self.pieces],
            "result": self.result._asdict(),
            "lit": [box._asdict() for box in self.lit],
        }


def side_by_side(lanes: Iterable[tuple[str, Rectangle]]) -> dict[str, Point]:
    """A place for each name in its lane. Those that share a lane are spread along it."""
    sharing: dict[Rectangle, list[str]] = {}
    for name, lane in lanes:
        sharing.setdefault(lane, []).append(name)
    places = {}
    for lane, names in sharing.items():
        # Chips may hang over the ends of a short lane, but each must show its letter.
        step = min(CHIP_WIDTH, max(lane.width // len(names), CHIP_WIDTH * 2 // 3))
        first = lane.middle.x - step * (len(names) - 1) // 2
        for index, name in enumerate(names):
            places[name] = Point(first + step * index, lane.middle.y)
    return places
