"""Draws the blocks of a PDF that are more than text: verdicts, pictures and signatures.

Lengths are in millimetres.
"""

from io import BytesIO

from PIL import Image

from documents.blocks import Picture, Signatures, Tone, VerdictBox
from documents.canvas import Canvas
from documents.colours import AMBER, GREEN, GREY, INK, PALE_AMBER, PALE_GREEN, PALE_RED, RED
from documents.pdf.sizes import BODY_LINE, BODY_POINTS, SMALL_POINTS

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
