"""A picture bet, drawn for paper."""

from io import BytesIO

from matplotlib.figure import Figure
from matplotlib.patches import Circle, Rectangle

from trainer.questions.base import LayoutPicture

_FELT, _RED, _TINT = "#104e3e", "#a82024", "#d5e6df"


def layout_png(picture: LayoutPicture) -> bytes:
    """As wide as a page, with the layout at its left. A box is 2 units high and 4 wide."""
    figure = Figure(figsize=(8, 1.75), dpi=150)
    axes = figure.add_axes((0, 0, 1, 1), xlim=(-1, 32), ylim=(6.6, -0.6), aspect="equal")
    axes.set_axis_off()
    for row, faces in enumerate(picture.rows):
        for column, face in enumerate(faces):
            fill = _TINT if face == picture.winner else "white"
            axes.add_patch(Rectangle((4 * column, 2 * row), 4, 2, fc=fill, ec=_FELT, lw=0.8))
            ink = _RED if face.suit == "red" else "black"
            axes.text(
                4 * column + 0.55, 2 * row + 0.72, str(face), color=ink, size=8, weight="bold"
            )
    for (row, column), chips in picture.stacks.items():
        axes.add_patch(Circle((2 * column, row), 0.42, color=_FELT, zorder=3))
        axes.text(
            2 * column, row + 0.04, str(chips), color="white", size=8, ha="center", va="center"
        )
    png = BytesIO()
    figure.savefig(png, format="png", metadata={"Software": None})
    return png.getvalue()
