"""Draws a part of the layout with its stacks of chips, for paper."""

from documents.plotting import Axes, Circle, Figure, Rectangle, png_of
from trainer.questions.scene import LayoutPicture

_FELT = "#104e3e"
_RED = "#a82024"
_WINNER_TINT = "#d5e6df"

# Sizes in the drawing's own units, which count from the top left of the layout.
_BOX_WIDTH = 4
_BOX_HEIGHT = 2
_NUMBER_FROM_LEFT = 0.55
_NUMBER_FROM_TOP = 0.72
_CHIP_RADIUS = 0.42
# Digits look centred on a chip when they are a little below its middle.
_COUNT_BELOW_CENTRE = 0.04


def layout_png(picture: LayoutPicture) -> bytes:
    """A picture as wide as a page, with the layout at its left."""
    return png_of(lambda: _figure(picture))


def _figure(picture: LayoutPicture) -> Figure:
    figure = Figure(figsize=(8, 1.75), dpi=150)
    axes = figure.add_axes((0, 0, 1, 1), xlim=(-1, 32), ylim=(6.6, -0.6), aspect="equal")
    axes.set_axis_off()
    _draw_boxes(axes, picture)
    _draw_stacks(axes, picture)
    return figure


def _draw_boxes(axes: Axes, picture: LayoutPicture) -> None:
    for row, faces in enumerate(picture.rows):
        for column, face in enumerate(faces):
            left = _BOX_WIDTH * column
            top = _BOX_HEIGHT * row
            fill = _WINNER_TINT if face == picture.winner else "white"
            box = Rectangle((left, top), _BOX_WIDTH, _BOX_HEIGHT, fc=fill, ec=_FELT, lw=0.8)
            axes.add_patch(box)
            ink = _RED if face.suit == "red" else "black"
            x = left + _NUMBER_FROM_LEFT
            y = top + _NUMBER_FROM_TOP
            axes.text(x, y, str(face), color=ink, size=8, weight="bold")


def _draw_stacks(axes: Axes, picture: LayoutPicture) -> None:
    for (row, column), chips in picture.stacks.items():
        # A stack's place counts lines and boxes alike, so each step is half a box.
        x = column * _BOX_WIDTH / 2
        y = row * _BOX_HEIGHT / 2
        axes.add_patch(Circle((x, y), _CHIP_RADIUS, color=_FELT, zorder=3))
        y += _COUNT_BELOW_CENTRE
        axes.text(x, y, str(chips), color="white", size=8, ha="center", va="center")
