"""A document as a PDF."""

from collections.abc import Sequence
from io import BytesIO
from itertools import pairwise

from documents.blocks import (
    Block,
    Bullets,
    Document,
    Hands,
    Heading,
    Paragraph,
    Picture,
    Signatures,
    Table,
    Together,
    Verdict,
)
from documents.canvas import (
    FELT,
    GREY,
    INK,
    RED,
    RULE,
    TINT,
    Canvas,
    Printed,
    print_pdf,
)

# In millimetres.
_MARGIN, _LINE, _ROW_LINE, _PADDING = 18, 4.8, 4.1, 0.9
_CARD = (10, 9)
_BODY, _CELL = 9.5, 8.5


def render_pdf(document: Document) -> Printed:
    def draw(pdf: Canvas) -> None:
        pdf.footer_text = document.footer
        pdf.set_margins(_MARGIN, _MARGIN)
        pdf.set_auto_page_break(True, _MARGIN + 2)
        pdf.add_page()
        pdf.pen(10, FELT, bold=True)
        pdf.write_lines(document.subtitle.upper(), 6)
        pdf.pen(20, bold=True)
        pdf.write_lines(document.title, 9)
        _rule(pdf, pdf.y + 2, FELT, 0.6)
        pdf.ln(6)
        _blocks(pdf, document.blocks)

    return print_pdf(document.title, document.text() + document.subtitle.upper(), draw)


def _blocks(pdf: Canvas, blocks: Sequence[Block]) -> None:
    for at, block in enumerate(blocks):
        # A heading stays with what follows it, and a short table stays whole.
        following = next(n for n in range(at, len(blocks)) if not isinstance(blocks[n], Heading))
        height = _height(pdf, Together(blocks[at : following + 1]))
        _make_room(
            pdf, height if height < pdf.eph * (0.95 if isinstance(block, Together) else 0.5) else 35
        )
        _draw(pdf, block)


def _draw(pdf: Canvas, block: Block) -> None:
    if isinstance(block, Heading):
        pdf.ln(1.5 if block.minor else 4)
        pdf.pen(*((10, INK) if block.minor else (13, FELT)), bold=True)
        pdf.write_lines(block.text, 6)
    elif isinstance(block, Paragraph):
        pdf.pen(*((8, GREY) if block.small else (_BODY, INK)))
        pdf.write_lines(block.text, _ROW_LINE if block.small else _LINE)
    elif isinstance(block, Bullets):
        pdf.pen(_BODY)
        for item in block.items:
            pdf.cell(5, _LINE, "•")
            pdf.write_lines(item, _LINE)
            pdf.set_x(pdf.l_margin)
    elif isinstance(block, Table):
        _table(pdf, block)
    elif isinstance(block, Verdict):
        _verdict(pdf, block)
    elif isinstance(block, Picture):
        pdf.image(BytesIO(block.png), w=pdf.epw, alt_text=block.description)
    elif isinstance(block, Hands):
        _hands(pdf, block)
    elif isinstance(block, Signatures):
        _signatures(pdf, block)
    else:
        _blocks(pdf, block.blocks)
    pdf.ln(1 if isinstance(block, Heading) else 2)


def _height(pdf: Canvas, block: Block) -> float:
    """Near enough to decide where a page breaks."""
    if isinstance(block, Together):
        return sum(_height(pdf, each) + 2 for each in block.blocks)
    if isinstance(block, Table):
        widths = _widths(pdf, block)
        return sum(_row_height(pdf, row, widths) for row in [block.headers, *block.rows] if row)
    if isinstance(block, Paragraph):
        pdf.pen(_BODY)
        return _LINE * pdf.line_count(block.text, pdf.epw)
    return {Picture: 50, Signatures: 22, Verdict: 20, Hands: _CARD[1]}.get(type(block), 10)


def _make_room(pdf: Canvas, height: float) -> bool:
    if broke := pdf.will_page_break(height):
        pdf.add_page()
    return broke


def _rule(pdf: Canvas, y: float, colour: tuple[int, int, int], weight: float) -> None:
    pdf.set_draw_color(*colour)
    pdf.set_line_width(weight)
    pdf.line(pdf.l_margin, y, pdf.w - pdf.r_margin, y)


def _indents(table: Table) -> list[int]:
    """Text that follows a number needs a gap before it."""
    return [0, *(4 * (pair == ("r", "l")) for pair in pairwise(table.align))]


def _widths(pdf: Canvas, table: Table) -> list[float]:
    """Columns get what they need, and the widest gives up or takes the difference."""
    pdf.pen(_CELL, bold=True)
    columns = zip(*table.rows, *([table.headers] if table.headers else []), strict=True)
    lines = (
        [line for cell in column for line in pdf.drawable(cell).split("\n")] for column in columns
    )
    widths = [max(map(pdf.get_string_width, column)) + 2 * pdf.c_margin + 1.5 for column in lines]
    widths = [width + indent for width, indent in zip(widths, _indents(table), strict=True)]
    spare = pdf.epw - sum(widths)
    if spare >= 0 and table.headers:
        return [width + spare / len(widths) for width in widths]
    if spare >= 0:
        labels = [width + min(4, spare / len(widths)) for width in widths[:-1]]
        return [*labels, pdf.epw - sum(labels)]
    ceiling = max(widths)
    while sum(min(width, ceiling) for width in widths) > pdf.epw:
        ceiling *= 0.99
    return [min(width, ceiling) for width in widths]


def _row_height(pdf: Canvas, row: Sequence[str], widths: list[float], bold: bool = False) -> float:
    pdf.pen(_CELL, bold=bold)
    return _ROW_LINE * max(map(pdf.line_count, row, widths)) + 2 * _PADDING


def _table(pdf: Canvas, table: Table) -> None:
    spans, indents = _widths(pdf, table), _indents(table)
    widths = [span - indent for span, indent in zip(spans, indents, strict=True)]

    def draw_row(row: Sequence[str], *, bold: bool, shaded: bool = False) -> None:
        height, top, left = _row_height(pdf, row, widths, bold), pdf.y, pdf.l_margin
        if shaded:
            pdf.set_fill_color(*TINT)
            pdf.rect(left, top, pdf.epw, height, "F")
        for column, (cell, width) in enumerate(zip(row, widths, strict=True)):
            pdf.pen(_CELL, GREY if column == 0 and not table.headers else INK, bold=bold)
            pdf.set_xy(left + sum(spans[:column]) + indents[column], top + _PADDING)
            pdf.write_lines(cell, _ROW_LINE, table.align[column].upper(), width)
        _rule(pdf, top + height, RULE, 0.15)
        pdf.set_xy(left, top + height)

    for number, row in enumerate(table.rows, start=1):
        if (_make_room(pdf, _row_height(pdf, row, widths)) or number == 1) and table.headers:
            draw_row(table.headers, bold=True, shaded=True)
        draw_row(row, bold=table.ends_in_total and number == len(table.rows))
    pdf.ln(1)


def _verdict(pdf: Canvas, verdict: Verdict) -> None:
    colour, top, left = FELT if verdict.good else RED, pdf.y, pdf.l_margin
    pdf.pen(_BODY)
    height = 13 + _LINE * pdf.line_count(verdict.text, pdf.epw - 10)
    pdf.set_fill_color(*(TINT if verdict.good else (251, 240, 240)))
    pdf.rect(left, top, pdf.epw, height, "F")
    pdf.set_fill_color(*colour)
    pdf.rect(left, top, 1.6, height, "F")
    pdf.set_xy(left + 5, top + 3)
    pdf.pen(14, colour, bold=True)
    pdf.write_lines(verdict.word, 7)
    pdf.pen(_BODY)
    pdf.write_lines(verdict.text, _LINE, width=pdf.epw - 10)
    pdf.set_xy(left, top + height + 2)


def _hands(pdf: Canvas, block: Hands) -> None:
    (width, height), top = _CARD, pdf.y
    pdf.set_draw_color(*GREY)
    pdf.set_line_width(0.2)
    for label, cards in block.hands:
        pdf.pen(_CELL, GREY)
        pdf.cell(max(13, pdf.get_string_width(label) + 4), height, pdf.drawable(label))
        for card in cards:
            left = pdf.x
            pdf.rect(left, top, width, height, round_corners=True, corner_radius=1)
            pdf.pen(11, RED if card[-1] in "♥♦" else INK, bold=True)
            pdf.cell(width, height, card, align="C")
            pdf.set_x(left + width + 1)
        pdf.set_x(pdf.x + 5)
    pdf.pen(_BODY)
    pdf.set_xy(
        pdf.x,
        top + (height - _LINE * pdf.line_count(block.note, pdf.w - pdf.r_margin - pdf.x)) / 2,
    )
    pdf.write_lines(block.note, _LINE)
    pdf.set_xy(pdf.l_margin, max(pdf.y, top + height))


def _signatures(pdf: Canvas, block: Signatures) -> None:
    width, line = pdf.epw / len(block.labels), pdf.y + 13
    pdf.pen(8, GREY)
    pdf.set_draw_color(*INK)
    pdf.set_line_width(0.2)
    for column, label in enumerate(block.labels):
        left = pdf.l_margin + column * width
        pdf.line(left + 1, line, left + width - 6, line)
        pdf.set_xy(left, line + 0.5)
        pdf.cell(width, 5, label)
    pdf.set_xy(pdf.l_margin, line + 6)
