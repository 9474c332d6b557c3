"""Draws a PDF's table of contents, in two columns. Lengths are in millimetres."""

from math import ceil
from typing import NamedTuple

from documents.blocks import Contents
from documents.canvas import Canvas
from documents.colours import GREY, LIGHT_GREY
from documents.pdf.sizes import CELL_POINTS

_COLUMNS = 2
_GAP_BETWEEN_COLUMNS = 10
_LINE = 4.8
_NUMBER_WIDTH = 10
_RULE_THICKNESS = 0.15


class Place(NamedTuple):
    """A point on a page of the file."""

    page: int
    left: float
    top: float


def contents_height(contents: Contents) -> float:
    return _LINE * _rows(contents)


def draw_titles(pdf: Canvas, contents: Contents) -> list[tuple[str, Place]]:
    """Draws the titles without their pages, which are not yet known. Gives where each stands."""
    width = _column_width(pdf)
    rows = _rows(contents)
    places = {}
    for row in range(rows):
        pdf.make_room(_LINE)
        top = pdf.y
        for column, number in enumerate(range(row, len(contents.titles), rows)):
            left = pdf.l_margin + column * (width + _GAP_BETWEEN_COLUMNS)
            places[number] = Place(pdf.page, left, top)
            pdf.pen(CELL_POINTS)
            pdf.set_xy(left, top)
            title = pdf.shortened(contents.titles[number], width - _NUMBER_WIDTH)
            pdf.write_line(title, width - _NUMBER_WIDTH, _LINE)
            pdf.stroke(LIGHT_GREY, _RULE_THICKNESS)
            pdf.line(left, top + _LINE, left + width, top + _LINE)
        pdf.set_xy(pdf.l_margin, top + _LINE)
    return [(title, places[number]) for number, title in enumerate(contents.titles)]


def point_here(pdf: Canvas, entry: Place, page_number: int) -> None:
    """Goes back to an entry, and gives it a page number and a link to where the canvas now is."""
    here = Place(pdf.page, pdf.x, pdf.y)
    width = _column_width(pdf)
    pdf.turn_to(entry.page)
    pdf.link(entry.left, entry.top, width, _LINE, pdf.add_link(y=here.top, page=here.page))
    pdf.pen(CELL_POINTS, GREY)
    pdf.set_xy(entry.left + width - _NUMBER_WIDTH, entry.top)
    pdf.write_line(str(page_number), _NUMBER_WIDTH, _LINE, "R")
    pdf.turn_to(here.page)
    pdf.set_xy(here.left, here.top)


def _rows(contents: Contents) -> int:
    return ceil(len(contents.titles) / _COLUMNS)


def _column_width(pdf: Canvas) -> float:
    return (pdf.epw - _GAP_BETWEEN_COLUMNS * (_COLUMNS - 1)) / _COLUMNS
