"""Sets panels in a style: each heading and item becomes a block of known height."""

import re
from collections.abc import Sequence
from typing import assert_never

from documents.colours import LIGHT_GREY, Colour
from documents.notices.blocks import Block, SetPanel, Style
from documents.notices.parts import Grid, Item, Panel, Pictured, Row, Step, Strip, Text
from documents.notices.pictures import set_pictured, set_strip
from documents.notices.writer import Pen, Writer

CONTINUED = " (continued)"

_NOTE_INK = Colour(66, 72, 82)
# A panel of no more items than this is parted only if no column can hold it.
_LONGEST_KEPT_WHOLE = 6
_HAIRLINE = 0.15
_HEADING_RULE = 0.4
_GAP = 2.5
# A value, or the words beside a heading, wrap if they would take more of the column than this.
_WIDEST_VALUE = 0.62
# The most of a grid's width that its cells take.
_WIDEST_CELLS = 0.72
_ODDS = re.compile(r"(?<=\d) (to|for) (?=\d)")


def set_panels(writer: Writer, panels: Sequence[Panel], style: Style) -> list[SetPanel]:
    setter = _Setter(writer, style)
    return [setter.panel(panel) for panel in panels]


def _with_odds_whole(text: str) -> str:
    """A paragraph in which no line can end inside "35 to 1"."""
    return _ODDS.sub("\N{NO-BREAK SPACE}\\1\N{NO-BREAK SPACE}", text)


class _Setter:
    """Makes blocks in one style."""

    def __init__(self, writer: Writer, style: Style) -> None:
        self.writer = writer
        self.style = style
        self.body = Pen(style.body)
        self.small = Pen(style.small, colour=_NOTE_INK)
        # Under a bar, words stand in from its ends.
        self.inset = _GAP if style.has_bars else 0
        self.width = style.width - 2 * self.inset

    def panel(self, panel: Panel) -> SetPanel:
        blocks = [self._item(item) for item in panel.items]
        heading = self._heading(panel.heading, panel.aside)
        continued = self._heading(panel.heading + CONTINUED, "")
        may_part = panel.may_part and len(blocks) > _LONGEST_KEPT_WHOLE
        return SetPanel(heading, continued, blocks, may_part)

    def _item(self, item: Item) -> Block:
        match item:
            case Text():
                return self._text(item)
            case Step():
                return self._step(item._replace(text=_with_odds_whole(item.text)))
            case Row():
                return self._row(item)
            case Grid():
                return self._grid(item)
            case Pictured():
                return set_pictured(self.writer, item, self.style, self.small)
            case Strip():
                return set_strip(self.writer, item, self.style)
            case _:
                assert_never(item)

    def _heading(self, text: str, aside: str) -> Block:
        writer, pdf, has_bar = self.writer, self.writer.pdf, self.style.has_bars
        pen = Pen(self.style.heading, True, pdf.on_band if has_bar else pdf.accent)
        aside_pen = Pen(self.style.small, True, pen.colour)
        aside_width = min(writer.width(aside, aside_pen), _WIDEST_VALUE * self.width)
        room = self.width - aside_width - (_GAP if aside else 0)
        text_height = writer.height(text, pen, room)
        aside_height = writer.height(aside, aside_pen, aside_width)
        margin = 0.09 * pen.line_height
        height = max(text_height, aside_height) + 2 * margin

        def draw(left: float, top: float) -> None:
            if has_bar:
                writer.rounded(left, top, self.style.width, height, pdf.band)
            else:
                writer.rule(left, top + height, self.width, pdf.accent, _HEADING_RULE)
            left += self.inset
            writer.write(text, pen, left, top + (height - text_height) / 2, room)
            aside_left = left + self.width - aside_width
            aside_top = top + (height - aside_height) / 2
            writer.write(aside, aside_pen, aside_left, aside_top, aside_width, "R")

        return Block(height + margin, draw, wraps=writer.lines(text, pen, room) - 1)

    def _text(self, item: Text) -> Block:
        subheading = Pen(self.style.body, bold=True)
        pen = {"body": self.body, "subheading": subheading}.get(item.style, self.small)
        above = 0.28 * pen.line_height

        def draw(left: float, top: float) -> None:
            self.writer.write(item.text, pen, left + self.inset, top + above, self.width)

        height = above + self.writer.height(item.text, pen, self.width)
        if item.style in ("subheading", "preface"):
            return Block(height + above / 2, draw, holds_to_next=True)
        return Block(height, draw, holds_to_last=item.style == "small")

    def _step(self, step: Step) -> Block:
        writer, pdf = self.writer, self.writer.pdf
        line = self.body.line_height
        disc = 1.12 * line
        indent = disc + 0.45 * line
        above = 0.2 * line + self.style.padding
        number = Pen(self.style.small, True, pdf.on_band)

        def draw(left: float, top: float) -> None:
            middle = top + above + line / 2
            pdf.set_fill_color(*pdf.band)
            pdf.ellipse(left, middle - disc / 2, disc, disc, "F")
            number_top = middle - number.line_height / 2
            writer.write(str(step.number), number, left, number_top, disc, "C")
            writer.write(step.text, self.body, left + indent, top + above, self.width - indent)

        return Block(above + writer.height(step.text, self.body, self.width - indent), draw)

    def _row(self, row: Row) -> Block:
        writer, padding = self.writer, self.style.padding
        value = Pen(self.style.value, bold=True)
        value_width = min(writer.width(row.value, value), _WIDEST_VALUE * self.width)
        room = self.width - value_width - max(_GAP, 0.4 * value.line_height)
        label_height = writer.height(row.label, self.body, room)
        value_height = writer.height(row.value, value, value_width)
        line = max(label_height, value_height)
        height = line + writer.height(row.note, self.small, self.width) + 2 * padding

        def draw(left: float, top: float) -> None:
            left += self.inset
            middle = top + padding + line / 2
            writer.write(row.label, self.body, left, middle - label_height / 2, room)
            value_left = left + self.width - value_width
            writer.write(row.value, value, value_left, middle - value_height / 2, value_width, "R")
            writer.write(row.note, self.small, left, top + padding + line, self.width)
            writer.rule(left, top + height, self.width, LIGHT_GREY, _HAIRLINE)

        label_lines = writer.lines(row.label, self.body, room)
        value_lines = writer.lines(row.value, value, value_width)
        return Block(height, draw, wraps=max(label_lines, value_lines) - 1)

    def _grid(self, grid: Grid) -> Block:
        header = Pen(self.style.small, True, self.writer.pdf.accent)
        cell = Pen(self.style.body, bold=True)
        widths = []
        for column, title in enumerate(grid.headers, start=1):
            needed = [self.writer.width(row[column], cell) for row in grid.rows]
            widest = max(self.writer.width(title, header), *needed) + 1.6 * _GAP
            widths.append(min(widest, _WIDEST_CELLS * self.width / len(grid.headers)))
        widths.insert(0, self.width - sum(widths))
        lines = [self._grid_line(["", *grid.headers], widths, header)]
        lines += [self._grid_line(row, widths, cell) for row in grid.rows]

        def draw(left: float, top: float) -> None:
            for line in lines:
                line.draw(left, top)
                top += line.height

        return Block(sum(line.height for line in lines), draw)

    def _grid_line(self, texts: Sequence[str], widths: list[float], cell: Pen) -> Block:
        writer = self.writer
        pens = [self.body] + [cell] * (len(texts) - 1)
        cells = list(zip(texts, pens, widths, strict=True))
        height = max(writer.height(text, pen, width) for text, pen, width in cells)
        height += 2 * self.style.padding

        def draw(left: float, top: float) -> None:
            writer.rule(left, top + height, self.width, LIGHT_GREY, _HAIRLINE)
            for column, (text, pen, width) in enumerate(cells):
                text_top = top + (height - writer.height(text, pen, width)) / 2
                writer.write(text, pen, left, text_top, width, "R" if column else "L")
                left += width

        return Block(height, draw)
