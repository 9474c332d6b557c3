"""Draws the chart of how the band round a bet's return narrows as rounds are played."""

from certification.analysis.figures import Figures
from certification.analysis.risk import BAND_ROUNDS, return_band
from certification.reports.chart_style import TYPE_POINTS, blank_chart, draw_break_even, style_axes
from documents.colours import Colour
from documents.plotting import Axes, Figure, NullLocator, png_of
from rules.basics.numbers import percent

_INCHES_HIGH = 1.7
# The band's edges are drawn as this many straight lines.
_SEGMENTS = 80


def band_chart(figures: Figures, colour: Colour) -> bytes:
    """The chart, as a PNG."""
    return png_of(lambda: _chart(figures, colour))


def _chart(figures: Figures, colour: Colour) -> Figure:
    figure, axes = blank_chart(_INCHES_HIGH)
    _draw_band(axes, figures, colour)
    exact = f"Exact return, {percent(figures.return_to_player, 2)}"
    axes.axhline(float(figures.return_to_player), color=colour.code, linewidth=1.4, label=exact)
    draw_break_even(axes)
    _label(axes)
    return figure


def _draw_band(axes: Axes, figures: Figures, colour: Colour) -> None:
    fewest = BAND_ROUNDS[0]
    most = BAND_ROUNDS[-1]
    numbers_of_rounds = []
    lows = []
    highs = []
    for step in range(_SEGMENTS + 1):
        # The steps are even on a logarithmic scale.
        rounds = round(fewest * (most / fewest) ** (step / _SEGMENTS))
        low, high = return_band(figures, rounds)
        numbers_of_rounds.append(rounds)
        lows.append(float(low))
        highs.append(float(high))
    axes.fill_between(
        numbers_of_rounds, lows, highs, color=colour.code, alpha=0.18, linewidth=0, label="95% band"
    )


def _label(axes: Axes) -> None:
    """Sets the scales, their labels and the legend."""
    axes.set_xscale("log")
    axes.set_xlim(BAND_ROUNDS[0], BAND_ROUNDS[-1])
    axes.set_xticks(BAND_ROUNDS, [f"{rounds:,}" for rounds in BAND_ROUNDS])
    axes.xaxis.set_minor_locator(NullLocator())
    style_axes(axes, "Rounds")
    axes.legend(
        loc="lower right", bbox_to_anchor=(1, 0.94), ncols=3, fontsize=TYPE_POINTS, frameon=False
    )
