"""The look that every chart of a bet's return shares."""

from documents.colours import GREY
from documents.plotting import Axes, Figure, PercentFormatter

TYPE_POINTS = 8
_INCHES_WIDE = 8
_DOTS_PER_INCH = 180


def blank_chart(inches_high: float) -> tuple[Figure, Axes]:
    figure = Figure(figsize=(_INCHES_WIDE, inches_high), dpi=_DOTS_PER_INCH, layout="constrained")
    return figure, figure.subplots()


def draw_break_even(axes: Axes) -> None:
    axes.axhline(1, color=GREY.code, linewidth=0.8, linestyle="--", label="Break-even")


def style_axes(axes: Axes, across: str) -> None:
    """Gives the return in percent, and names what is measured across the chart."""
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.set_xlabel(across, fontsize=TYPE_POINTS, color=GREY.code)
    axes.tick_params(labelsize=TYPE_POINTS, colors=GREY.code)
    axes.spines[["top", "right"]].set_visible(False)
    axes.spines[["left", "bottom"]].set_color(GREY.code)
