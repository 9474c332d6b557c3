"""Draws the blocks of a PDF that are more than text: verdicts, pictures, cards, signatures.

Lengths are in millimetres.
"""

from collections.abc import Sequence
from io import BytesIO

from PIL import Image

from documents.blocks import Picture, ShownHands, Signatures, Tone, VerdictBox, is_red
from documents.canvas import Canvas
from documents.colours import AMBER, GREEN, GREY, INK, PALE_AMBER, PALE_GREEN, PALE_RED, RED
from documents.pdf.sizes import BODY_LINE, BODY_POINTS, CELL_POINTS, SMALL_POINTS

_LINE_THICKNESS = 0.2

_VERDICT_COLOURS = {
    Tone.GOOD: (GREEN, PALE_GREEN),
    Tone.DOUBTFUL: (AMBER, PALE_AMBER),
    Tone.BAD: (RED, PALE_RED),
}
_VERDICT_POINTS = 14
_VERDICT_LINE = 7
_VERDICT_STRIPE_WIDTH = 1.6
_VERDICT_SIDE_PADDING = 5
# Above and below the words.
_VERDICT_PADDING = 3
_GAP_BELOW_VERDICT = 2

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

_ROOM_TO_SIGN = 13
_GAP_BEFORE_SIGNATURE = 1
_GAP_AFTER_SIGNATURE = 6
_CAPTION_DROP = 0.5
_CAPTION_LINE = 5
_ROOM_FOR_CAPTION = 6
SIGNATURES_HEIGHT = _ROOM_TO_SIGN + _ROOM_FOR_CAPTION


def picture_height(pdf: Canvas, picture: Picture) -> float:
    with Image.open(BytesIO(picture.png)) as image:
        return pdf.epw * image.height / image.width


def draw_picture(pdf: Canvas, picture: Picture) -> None:
    pdf.image(BytesIO(picture.png), w=pdf.epw, alt_text=picture.description)


def verdict_height(pdf: Canvas, verdict: VerdictBox) -> float:
    text_width = pdf.epw - 2 * _VERDICT_SIDE_PADDING
    pdf.pen(_VERDICT_POINTS, bold=True)
    word_height = _VERDICT_LINE * pdf.line_count(verdict.word, text_width)
    pdf.pen(BODY_POINTS)
    text_height = BODY_LINE * pdf.line_count(verdict.text, text_width)
    return 2 * _VERDICT_PADDING + word_height + text_height + _GAP_BELOW_VERDICT


def draw_verdict(pdf: Canvas, verdict: VerdictBox) -> None:
    """Draws a tinted box with a stripe down its left side."""
    colour, tint = _VERDICT_COLOURS[verdict.tone]
    left, top = pdf.l_margin, pdf.y
    text_width = pdf.epw - 2 * _VERDICT_SIDE_PADDING
    height = verdict_height(pdf, verdict) - _GAP_BELOW_VERDICT
    pdf.fill(left, top, pdf.epw, height, tint)
    pdf.fill(left, top, _VERDICT_STRIPE_WIDTH, height, colour)

    pdf.set_xy(left + _VERDICT_SIDE_PADDING, top + _VERDICT_PADDING)
    pdf.pen(_VERDICT_POINTS, colour, bold=True)
    pdf.write_lines(verdict.word, _VERDICT_LINE, width=text_width)
    pdf.pen(BODY_POINTS)
    pdf.write_lines(verdict.text, BODY_LINE, width=text_width)
    pdf.set_xy(left, top + height + _GAP_BELOW_VERDICT)


def hands_height(pdf: Canvas, block: ShownHands) -> float:
    return len(_rows_of_hands(pdf, block)) * (CARD_HEIGHT + _GAP_BETWEEN_ROWS) - _GAP_BETWEEN_ROWS


def _rows_of_hands(pdf: Canvas, block: ShownHands) -> list[list[tuple[str, Sequence[str]]]]:
    """The hands in order, with as many to a row as the page has room for."""
    rows: list[list[tuple[str, Sequence[str]]]] = [[]]
    used = 0.0
    for label, cards in block.hands:
        width = _label_width(pdf, label) + len(cards) * (_CARD_WIDTH + _GAP_AFTER_CARD)
        if rows[-1] and used + width - _GAP_AFTER_CARD > pdf.epw:
            rows.append([])
            used = 0.0
        rows[-1].append((label, cards))
        used += width + _GAP_AFTER_HAND
    return rows


def _label_width(pdf: Canvas, label: str) -> float:
    pdf.pen(CELL_POINTS, GREY)
    return max(_NARROWEST_LABEL, pdf.get_string_width(label) + _GAP_AFTER_LABEL)


def draw_hands(pdf: Canvas, block: ShownHands) -> None:
    """Draws each hand's label and cards, in as many rows as they need, and then the note."""
    top = pdf.y
    pdf.stroke(GREY, _LINE_THICKNESS)
    for number, row in enumerate(_rows_of_hands(pdf, block)):
        if number:
            top += CARD_HEIGHT + _GAP_BETWEEN_ROWS
            pdf.set_xy(pdf.l_margin, top)
        for label, cards in row:
            pdf.pen(CELL_POINTS, GREY)
            pdf.write_line(label, _label_width(pdf, label), CARD_HEIGHT)
            for card in cards:
                _draw_card(pdf, card, top)
            pdf.set_x(pdf.x + _GAP_AFTER_HAND)

    pdf.pen(BODY_POINTS)
    note_width = pdf.w - pdf.r_margin - pdf.x
    note_height = BODY_LINE * pdf.line_count(block.note, note_width)
    pdf.set_xy(pdf.x, top + (CARD_HEIGHT - note_height) / 2)
    pdf.write_lines(block.note, BODY_LINE)
    pdf.set_xy(pdf.l_margin, max(pdf.y, top + CARD_HEIGHT))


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


def draw_signatures(pdf: Canvas, block: Signatures) -> None:
    """Draws a row of lines, each with its label as a caption below it."""
    width = pdf.epw / len(block.labels)
    y = pdf.y + _ROOM_TO_SIGN
    pdf.pen(SMALL_POINTS, GREY)
    pdf.stroke(INK, _LINE_THICKNESS)
    for column, label in enumerate(block.labels):
        left = pdf.l_margin + column * width
        pdf.line(left + _GAP_BEFORE_SIGNATURE, y, left + width - _GAP_AFTER_SIGNATURE, y)
        pdf.set_xy(left, y + _CAPTION_DROP)
        pdf.write_line(label, width, _CAPTION_LINE)
    pdf.set_xy(pdf.l_margin, y + _ROOM_FOR_CAPTION)
