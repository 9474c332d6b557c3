"""Measures and draws hands of playing cards in a PDF. Lengths are in millimetres."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from documents.blocks import ShownHands, is_red
from documents.canvas import Canvas
from documents.colours import GREY, INK, RED
from documents.pdf.sizes import BODY_LINE, BODY_POINTS, CELL_POINTS

_LINE_THICKNESS = 0.2
CARD_HEIGHT = 9
_CARD_WIDTH = 10
_CARD_POINTS = 11
# A longer face, such as a joker's, is set smaller.
_MOST_OF_A_CARD_FILLED = 0.82
_CARD_CORNER_RADIUS = 1
_GAP_AFTER_CARD = 1
_GAP_AFTER_HAND = 5
_GAP_BETWEEN_ROWS = 2
_GAP_AFTER_LABEL = 4
_NARROWEST_LABEL = 13
# With less room than this beside the last cards, a note goes below them.
_NARROWEST_NOTE = 25


class _Piece(NamedTuple):
    """A hand, or as much of a long one as fits across the page."""

    label: str
    label_width: float
    cards: Sequence[str]

    @property
    def width(self) -> float:
        return self.label_width + len(self.cards) * (_CARD_WIDTH + _GAP_AFTER_CARD)


def hands_height(pdf: Canvas, block: ShownHands) -> float:
    return len(_rows(pdf, block)) * (CARD_HEIGHT + _GAP_BETWEEN_ROWS) - _GAP_BETWEEN_ROWS


def _rows(pdf: Canvas, block: ShownHands) -> list[list[_Piece]]:
    """The hands in order, with as many to a row as fit. An empty last row is for the note."""
    rows: list[list[_Piece]] = [[]]
    used = 0.0
    for piece in _pieces(pdf, block):
        if rows[-1] and used + piece.width - _GAP_AFTER_CARD > pdf.epw:
            rows.append([])
            used = 0.0
        rows[-1].append(piece)
        used += piece.width + _GAP_AFTER_HAND
    if block.note and pdf.epw - used < _NARROWEST_NOTE:
        rows.append([])
    return rows


def _pieces(pdf: Canvas, block: ShownHands) -> Iterator[_Piece]:
    """Each hand. The rest of a long one goes under its first cards, with no label."""
    for label, cards in block.hands:
        label_width = _label_width(pdf, label)
        room = pdf.epw - label_width + _GAP_AFTER_CARD
        across = max(1, int(room // (_CARD_WIDTH + _GAP_AFTER_CARD)))
        yield _Piece(label, label_width, cards[:across])
        for start in range(across, len(cards), across):
            yield _Piece("", label_width, cards[start : start + across])


def _label_width(pdf: Canvas, label: str) -> float:
    pdf.pen(CELL_POINTS, GREY)
    return max(_NARROWEST_LABEL, pdf.get_string_width(label) + _GAP_AFTER_LABEL)


def draw_hands(pdf: Canvas, block: ShownHands) -> None:
    """Draws each hand's label and cards, in as many rows as they need, and then the note."""
    top = pdf.y
    pdf.stroke(GREY, _LINE_THICKNESS)
    for number, row in enumerate(_rows(pdf, block)):
        if number:
            top += CARD_HEIGHT + _GAP_BETWEEN_ROWS
            pdf.set_xy(pdf.l_margin, top)
        for piece in row:
            pdf.pen(CELL_POINTS, GREY)
            pdf.write_line(piece.label, piece.label_width, CARD_HEIGHT)
            for card in piece.cards:
                _draw_card(pdf, card, top)
            pdf.set_x(pdf.x + _GAP_AFTER_HAND)
    if block.note:
        _draw_note(pdf, block.note, top)
    pdf.set_xy(pdf.l_margin, max(pdf.y, top + CARD_HEIGHT))


def _draw_note(pdf: Canvas, note: str, top: float) -> None:
    pdf.pen(BODY_POINTS)
    width = pdf.w - pdf.r_margin - pdf.x
    height = BODY_LINE * pdf.line_count(note, width)
    pdf.set_xy(pdf.x, top + (CARD_HEIGHT - height) / 2)
    pdf.write_lines(note, BODY_LINE)


def _draw_card(pdf: Canvas, card: str, top: float) -> None:
    left = pdf.x
    pdf.rect(
        left, top, _CARD_WIDTH, CARD_HEIGHT, round_corners=True, corner_radius=_CARD_CORNER_RADIUS
    )
    pdf.pen(_CARD_POINTS, RED if is_red(card) else INK, bold=True)
    widest = _CARD_WIDTH * _MOST_OF_A_CARD_FILLED
    if (width := pdf.get_string_width(card)) > widest:
        pdf.set_font_size(_CARD_POINTS * widest / width)
    pdf.cell(_CARD_WIDTH, CARD_HEIGHT, card, align="C")
    pdf.set_x(left + _CARD_WIDTH + _GAP_AFTER_CARD)
