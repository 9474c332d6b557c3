"""Draws a part of the layout, with stacks of chips on its boxes and lines."""

from collections.abc import Iterator

from pitbook.cli.views.look import Look
from trainer.questions.base import LayoutPicture

# Half a box, in characters.
_DOWN, _ACROSS = 2, 6
_MARGIN = 3


def draw_layout(picture: LayoutPicture, look: Look) -> Iterator[str]:
    height, width = 2 * _DOWN * len(picture.rows), 2 * _ACROSS * len(picture.rows[0])
    lines = [
        [" "] * _MARGIN + [_line(y, x, height, width, look) for x in range(width + 1)]
        for y in range(height + 1)
    ]

    def put(y: int, x: int, text: str, colour: str | None) -> None:
        painted = [look.paint(text, colour, bold=True), *[""] * (len(text) - 1)]
        lines[y][_MARGIN + x : _MARGIN + x + len(text)] = painted

    for row, faces in enumerate(picture.rows):
        for column, face in enumerate(faces):
            text = f"*{face}*" if face == picture.winner else f" {face}"
            put(
                2 * _DOWN * row + 1,
                2 * _ACROSS * column + 1,
                text,
                "red" if face.suit == "red" else None,
            )
    for (row, column), chips in picture.stacks.items():
        put(_DOWN * row, _ACROSS * column - 1, f"({chips})", "yellow")
    yield from ("".join(line).rstrip() for line in lines)


def _line(y: int, x: int, height: int, width: int, look: Look) -> str:
    along, upright = y % (2 * _DOWN) == 0, x % (2 * _ACROSS) == 0
    if along and upright:
        corners = ["┌┬┐", "├┼┤", "└┴┘"][(y > 0) + (y == height)]
        return look.either(corners[(x > 0) + (x == width)], "+")
    return look.either("─", "-") if along else look.either("│", "|") if upright else " "
