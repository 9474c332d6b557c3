"""Draws a sign, in the largest type that its pages hold. It takes more pages rather than shrink."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from documents.notices.blocks import SetPanel, Style
from documents.notices.flow import Column, Room, balanced, draw_column, filled_height, flow
from documents.notices.parts import Panel, Sign
from documents.notices.sign_frame import GAP, MARGIN, SignFrame
from documents.notices.typesetting import set_panels
from documents.notices.writer import Writer

# The size of the values. Labels and notes are somewhat smaller.
SMALLEST_PAY = 24
_LARGEST_PAY = 72
_SMALLEST_NOTE = 15

_BETWEEN_COLUMNS = 9
# The padding of a row, as shares of its size of type, from the most airy.
_PADDINGS = (0.16, 0.13, 0.1, 0.08, 0.06, 0.045, 0.03, 0.02)
_TIGHTEST_PADDING = 0.008


class _Layout(NamedTuple):
    """Some panels as pages of columns."""

    pages: list[list[Column]]
    style: Style


def draw_sign(writer: Writer, sign: Sign) -> None:
    frame = SignFrame(writer, sign)
    pages = []
    for panels in _by_page(frame, _without_a_bare_start(frame, sign.panels)):
        layout = _best_layout(frame, panels)
        pages += [(columns, layout.style) for columns in layout.pages]
    for number, (columns, style) in enumerate(pages, start=1):
        frame.begin_page()
        spare = max(0, frame.height - max(filled_height(column, GAP) for column in columns))
        for place, column in enumerate(columns):
            left = MARGIN + place * (style.width + _BETWEEN_COLUMNS)
            draw_column(column, left, frame.top + spare / 3, GAP, frame.top + frame.height)
        frame.end_page(number, len(pages))


def _without_a_bare_start(frame: SignFrame, panels: Sequence[Panel]) -> Sequence[Panel]:
    """Where the first panel would stand alone in its column, a later one that fits joins it."""
    style = _style(frame, 2, SMALLEST_PAY)
    heights = [panel.height + GAP for panel in set_panels(frame.writer, panels, style)]
    is_bare = len(panels) > 2 and heights[0] < frame.height / 3
    if not is_bare or panels[1].may_part or heights[0] + heights[1] <= frame.height:
        return panels
    for number in reversed(range(2, len(panels))):
        if heights[0] + heights[number] <= frame.height:
            return [panels[0], panels[number], *panels[1:number], *panels[number + 1 :]]
    return panels


def _by_page(frame: SignFrame, panels: Sequence[Panel]) -> list[Sequence[Panel]]:
    """The panels in groups that start a page, so that each group can have its own size of type."""
    whole = _best_layout(frame, panels)
    if len(whole.pages) == 1:
        return [panels]
    cuts = []
    for cut in range(1, len(panels)):
        groups = [panels[:cut], panels[cut:]]
        counts = [_fewest_pages(frame, group) for group in groups]
        if counts[0] == 1 and sum(counts) <= len(whole.pages):
            cuts.append((min(_best_layout(frame, group).style.value for group in groups), cut))
    if not cuts:
        return [panels]
    _, cut = max(cuts)
    return [panels[:cut], *_by_page(frame, panels[cut:])]


def _style(frame: SignFrame, across: int, pay: float) -> Style:
    width = (frame.width - (across - 1) * _BETWEEN_COLUMNS) / across
    small = max(_SMALLEST_NOTE, 0.48 * pay)
    return Style(width, 0.86 * pay, small, 0.8 * pay, pay, _TIGHTEST_PADDING * pay, has_bars=True)


def _page_count(frame: SignFrame, panels: list[SetPanel], across: int) -> int:
    columns = flow(panels, Room(lambda _: frame.height, GAP))
    return ceil(len(columns) / across)


def _fewest_pages(frame: SignFrame, panels: Sequence[Panel]) -> int:
    counts = []
    for across in (1, 2):
        style = _style(frame, across, SMALLEST_PAY)
        counts.append(_page_count(frame, set_panels(frame.writer, panels, style), across))
    return min(counts)


def _best_layout(frame: SignFrame, panels: Sequence[Panel]) -> _Layout:
    """In one column or two: whichever has the fewer pages, and then the larger type."""
    layouts = [_largest(frame, panels, across) for across in (1, 2)]
    return min(layouts, key=lambda layout: (len(layout.pages), -layout.style.value))


def _largest(frame: SignFrame, panels: Sequence[Panel], across: int) -> _Layout:
    """Type grows until it would need another page, or part a table, or wrap a row."""

    def costs(style: Style) -> tuple[int, int, int]:
        blocks = set_panels(frame.writer, panels, style)
        too_tall = sum(panel.height > frame.height for panel in blocks if not panel.may_part)
        wraps = sum(block.wraps for panel in blocks for block in (panel.heading, *panel.blocks))
        return _page_count(frame, blocks, across), too_tall, wraps

    style = _style(frame, across, SMALLEST_PAY)
    least = costs(style)

    def fits(style: Style) -> bool:
        return all(cost <= allowed for cost, allowed in zip(costs(style), least, strict=True))

    while style.value < _LARGEST_PAY and fits(larger := _style(frame, across, style.value + 2)):
        style = larger
    airier = [style._replace(padding=share * style.value) for share in _PADDINGS]
    style = next(filter(fits, airier), style)
    columns = balanced(
        set_panels(frame.writer, panels, style), frame.height, GAP, least[0] * across
    )
    pages = [columns[start : start + across] for start in range(0, len(columns), across)]
    return _Layout(pages, style)
