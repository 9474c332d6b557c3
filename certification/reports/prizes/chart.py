"""Draws the chart of how a progressive's return grows with its meter."""

from fractions import Fraction

from certification.analysis.prizes.returns import PrizeReturns
from certification.reports.chart_style import TYPE_POINTS, blank_chart, draw_break_even, style_axes
from documents.colours import GREY, Colour
from documents.plotting import Axes, Figure, FuncFormatter, png_of
from rules.basics.currency import Currency
from rules.basics.numbers import percent
from rules.basics.words import counted

_GOLD = "#b07d12"
_INCHES_HIGH = 2.8
# The scale runs this far past the greatest meter of note.
_ROOM = Fraction(5, 4)


def meter_chart(
    returns: PrizeReturns, players: list[int], currency: Currency, colour: Colour
) -> bytes:
    """The chart, as a PNG, with a line for each of these numbers of players."""
    return png_of(lambda: _chart(returns, players, currency, colour))


def _chart(returns: PrizeReturns, players: list[int], currency: Currency, colour: Colour) -> Figure:
    assert returns.meter
    figure, axes = blank_chart(_INCHES_HIGH)
    reading = returns.meter.reading
    of_note = (reading, returns.meter.seed, returns.among(1).break_even or 0, returns.stake)
    most = _ROOM * max(of_note)
    for number in players:
        _draw_line(
            axes, returns.among(number), most, colour, is_asked_for=number == returns.players
        )
    draw_break_even(axes)
    at_reading = f"At the meter certified, {percent(returns.total, 2)}"
    axes.plot([reading], [float(returns.total)], "o", color=colour.code, label=at_reading)
    axes.set_xlim(0, float(most))
    _label(axes, currency)
    return figure


def _draw_line(
    axes: Axes, returns: PrizeReturns, most: Fraction, colour: Colour, *, is_asked_for: bool
) -> None:
    label = "Return"
    if returns.envy_each:
        label = counted(returns.players, "player")
    heights = [float(returns.at(0)), float(returns.at(most))]
    if is_asked_for:
        axes.plot([0, float(most)], heights, color=colour.code, linewidth=1.4, label=label)
    else:
        axes.plot([0, float(most)], heights, color=_GOLD, linewidth=0.9, label=label)


def _label(axes: Axes, currency: Currency) -> None:
    """Sets the scales, their labels and the legend."""
    axes.set_ylim(bottom=0)
    axes.xaxis.set_major_formatter(FuncFormatter(lambda cents, _: f"{cents / 100:,.0f}"))
    style_axes(axes, f"Meter, in {currency.code}")
    axes.set_ylabel("Return", fontsize=TYPE_POINTS, color=GREY.code)
    axes.legend(
        loc="lower right", bbox_to_anchor=(1, 0.96), ncols=4, fontsize=TYPE_POINTS, frameon=False
    )
