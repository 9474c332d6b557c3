"""A picture bet: some rows of the layout close up, with the dolly and the stacks."""

from pitbook.web.views.layouts.drawing import Area, Drawing, Piece, Point, Rectangle
from rules.basics.words import counted, listing
from trainer.questions.scene import LayoutPicture

_BOX_WIDTH = 92
_BOX_HEIGHT = 80
_STACK_RADIUS = 16
# It leaves room for a stack on an outer line.
_MARGIN = 22
_POCKET = 48
_NUMBER = Rectangle(12, 11, 24, 20)
_DOLLY = Point(71, 22)
_DOLLY_RADIUS = 9


def picture_drawing(picture: LayoutPicture) -> Drawing:
    areas = []
    pieces = []
    lit = []
    for row, faces in enumerate(picture.rows):
        for column, face in enumerate(faces):
            x, y = _point(2 * row, 2 * column)
            box = Rectangle(x, y, _BOX_WIDTH, _BOX_HEIGHT)
            # The number is off the middle, where a stack would hide it.
            number = _NUMBER._replace(x=x + _NUMBER.x, y=y + _NUMBER.y)
            areas.append(Area(box, str(face), "number", face.suit, number))
            if face == picture.winner:
                pieces.append(Piece("dolly", Point(x + _DOLLY.x, y + _DOLLY.y), _DOLLY_RADIUS))
                lit.append(box)
    told = [f"Part of the layout, with the dolly on {picture.winner}."]
    for (row, column), chips in picture.stacks.items():
        pieces.append(Piece("stack", _point(row, column), _STACK_RADIUS, str(chips)))
        told.append(f"{counted(chips, 'chip')} {_where(picture, row, column)}.")
    right, bottom = _point(2 * len(picture.rows), 2 * max(map(len, picture.rows)))
    result = Rectangle(right + 8, _MARGIN, _POCKET, _POCKET)
    label = " ".join(told)
    return Drawing(result.right + 4, bottom + _MARGIN, label, areas, pieces, result, lit=lit)


def _point(row: int, column: int) -> Point:
    """Rows and columns count lines and boxes alike, so each step is half a box."""
    return Point(_MARGIN + column * _BOX_WIDTH // 2, _MARGIN + row * _BOX_HEIGHT // 2)


def _where(picture: LayoutPicture, row: int, column: int) -> str:
    """Where a stack stands, as the eye sees it. Naming its bet is the trainee's task."""
    touched = []
    for row_of_box, faces in enumerate(picture.rows):
        for column_of_box, face in enumerate(faces):
            if abs(2 * row_of_box + 1 - row) <= 1 and abs(2 * column_of_box + 1 - column) <= 1:
                touched.append(str(face))
    if column == 0:
        return f"on the outer line, beside {listing(touched)}"
    if len(touched) == 1:
        return f"on {touched[0]}"
    return f"between {listing(touched)}"
