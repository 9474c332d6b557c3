"""The sizes of type, in points, and the heights of lines, in millimetres, in a PDF document."""

TITLE_POINTS = 20
SUBTITLE_POINTS = 10
HEADING_POINTS = 13
MINOR_HEADING_POINTS = 10
BODY_POINTS = 9.5
CELL_POINTS = 8.5
SMALL_POINTS = 8

TITLE_LINE = 9
HEADING_LINE = 6
BODY_LINE = 4.8
# For the cells of tables too.
SMALL_LINE = 4.1
