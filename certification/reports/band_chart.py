"""The chart of a bet's return band."""

from io import BytesIO

from matplotlib.figure import Figure
from matplotlib.ticker import NullLocator, PercentFormatter

from certification.analysis.figures import Figures
from certification.analysis.risk import BAND_ROUNDS, return_band
from rules.basics.numbers import percent

_FELT, _GREY = "#104e3e", "#68707a"
_POINTS = 80


def band_chart(figures: Figures) -> bytes:
    first, last = BAND_ROUNDS[0], BAND_ROUNDS[-1]
    rounds = [round(first * (last / first) ** (step / _POINTS)) for step in range(_POINTS + 1)]
    low, high = zip(*(map(float, return_band(figures, each)) for each in rounds), strict=True)
    figure = Figure(figsize=(8, 2.2), dpi=180, layout="constrained")
    axes = figure.subplots()
    axes.fill_between(rounds, low, high, color=_FELT, alpha=0.18, linewidth=0, label="95% band")
    exact = f"Exact return, {percent(figures.return_to_player, 2)}"
    axes.axhline(float(figures.return_to_player), color=_FELT, linewidth=1.4, label=exact)
    axes.axhline(1, color=_GREY, linewidth=0.8, linestyle="--", label="Break-even")
    axes.set_xscale("log")
    axes.set_xlim(first, last)
    axes.set_xticks(BAND_ROUNDS, [f"{each:,}" for each in BAND_ROUNDS])
    axes.xaxis.set_minor_locator(NullLocator())
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.set_xlabel("Rounds", fontsize=8, color=_GREY)
    axes.tick_params(labelsize=8, colors=_GREY)
    axes.spines[["top", "right"]].set_visible(False)
    axes.spines[["left", "bottom"]].set_color(_GREY)
    axes.legend(loc="lower right", bbox_to_anchor=(1, 0.94), ncols=3, fontsize=8, frameon=False)
    png = BytesIO()
    figure.savefig(png, format="png", metadata={"Software": None})
    return png.getvalue()
