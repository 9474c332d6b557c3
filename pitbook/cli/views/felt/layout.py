"""Draws a part of the layout, with stacks of chips on its boxes and lines."""

from pitbook.cli.views.look import Look
from trainer.questions.scene import LayoutPicture

# Sizes in characters. A box's size includes one of its lines.
_BOX_HEIGHT = 4
_BOX_WIDTH = 12
# The margin leaves room for a stack on the left edge.
_MARGIN = 3


def draw_layout(picture: LayoutPicture, look: Look) -> list[str]:
    """The lines of text that show a picture."""
    grid = _Grid(len(picture.rows), len(picture.rows[0]), look)
    for row, faces in enumerate(picture.rows):
        for column, face in enumerate(faces):
            text = f"*{face}*" if face == picture.winner else f" {face}"
            colour = "red" if face.suit == "red" else None
            grid.write(_BOX_HEIGHT * row + 1, _BOX_WIDTH * column + 1, text, colour)
    for (row, column), chips in picture.stacks.items():
        # A stack's place counts lines and boxes alike, so each step is half a box.
        y = row * _BOX_HEIGHT // 2
        x = column * _BOX_WIDTH // 2
        grid.write(y, x - 1, f"({chips})", "yellow")
    return grid.lines()


class _Grid:
    """Empty boxes drawn in characters, on which text can be written."""

    def __init__(self, rows: int, columns: int, look: Look) -> None:
        self._look = look
        self._bottom = _BOX_HEIGHT * rows
        self._right = _BOX_WIDTH * columns
        # One string for each character on the screen, a line at a time.
        self._cells: list[list[str]] = []
        for y in range(self._bottom + 1):
            line = [self._background(y, x) for x in range(self._right + 1)]
            self._cells.append([" "] * _MARGIN + line)

    def write(self, y: int, x: int, text: str, colour: str | None) -> None:
        # Painted text cannot be split, so it goes in its first cell and the others are emptied.
        painted = self._look.paint(text, colour, bold=True)
        start = _MARGIN + x
        self._cells[y][start : start + len(text)] = [painted] + [""] * (len(text) - 1)

    def lines(self) -> list[str]:
        return ["".join(line).rstrip() for line in self._cells]

    def _background(self, y: int, x: int) -> str:
        is_on_a_level_line = y % _BOX_HEIGHT == 0
        is_on_an_upright_line = x % _BOX_WIDTH == 0
        if is_on_a_level_line and is_on_an_upright_line:
            return self._look.either(self._junction(y, x), "+")
        if is_on_a_level_line:
            return self._look.either("─", "-")
        if is_on_an_upright_line:
            return self._look.either("│", "|")
        return " "

    def _junction(self, y: int, x: int) -> str:
        if y == 0:
            junctions = "┌┬┐"
        elif y == self._bottom:
            junctions = "└┴┘"
        else:
            junctions = "├┼┤"
        if x == 0:
            return junctions[0]
        if x == self._right:
            return junctions[2]
        return junctions[1]
