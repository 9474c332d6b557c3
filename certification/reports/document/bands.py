"""The bands within which a bet's return should lie after so many rounds."""

from collections.abc import Iterator, Sequence

from certification.analysis import risk
from certification.analysis.figures import Figures
from certification.reports.document.band_chart import band_chart
from certification.reports.document.groups import BetGroup
from documents.blocks import Block, Heading, Paragraph, Picture, Table, Together
from documents.colours import Colour
from rules.basics.numbers import percent, rounded
from rules.model.bets import Bet, Role

_ROUGH_BAND = "* A rough guide only: with so few rounds, rare large awards skew the return."
_NO_SKEW = (
    "The skew of a round is not counted where hands are split, so the bands for few rounds may be "
    "rough without being marked so."
)
_NO_BANDS = (
    "Return bands and the volatility index need the standard deviation, which was not counted."
)


def bands_of_one_bet(bet: Bet, label: str, figures: Figures, colour: Colour) -> Iterator[Block]:
    if figures.variance is None:
        yield Paragraph(_NO_BANDS)
        return
    headers = ["Rounds"]
    upper = ["Upper"]
    lower = ["Lower"]
    for rounds in risk.BAND_ROUNDS:
        headers.append(f"{rounds:,} *" if _is_rough(figures, rounds) else f"{rounds:,}")
        low, high = risk.return_band(figures, rounds)
        upper.append(percent(high, 2))
        lower.append(percent(low, 2))
    description = f"The {bet.label} bet's return band narrows as rounds are played."
    blocks: list[Block] = [
        Heading(f"{label}: return bands, at 95% confidence", minor=True),
        Picture(band_chart(figures, colour), description),
        Table(headers, [upper, lower], "lrrrrr"),
    ]
    if caveats := list(_caveats(bet, figures)):
        blocks.append(Paragraph(" ".join(caveats), small=True))
    yield Together(blocks)


def bands_of_many_bets(groups: Sequence[BetGroup]) -> Iterator[Block]:
    rows = []
    any_is_rough = False
    for group in groups:
        row = [group.label]
        for bets in risk.BAND_ROUNDS:
            low, high = risk.return_band(group.figures, bets)
            band = f"{rounded(100 * low, 2):f}–{rounded(100 * high, 2):f}"
            if _is_rough(group.figures, bets):
                band += "*"
                any_is_rough = True
            row.append(band)
        rows.append(row)
    yield Heading("Return bands, at 95% confidence")
    headers = ["Bet", *(f"{bets:,}" for bets in risk.BAND_ROUNDS)]
    yield Table(headers, rows, "l" + "r" * len(risk.BAND_ROUNDS))
    note = "The lower and upper return, in per cent, after so many bets made."
    yield Paragraph(f"{note} {_ROUGH_BAND}" if any_is_rough else note, small=True)


def _is_rough(figures: Figures, rounds: int) -> bool:
    variance, skew = figures.variance, figures.moment(3)
    if variance is None or skew is None:
        return False
    return not risk.near_normal(rounds * variance, rounds * skew)


def _caveats(bet: Bet, figures: Figures) -> Iterator[str]:
    if any(_is_rough(figures, rounds) for rounds in risk.BAND_ROUNDS):
        yield _ROUGH_BAND
    if bet.envy:
        yield "These bands leave envy out."
    if bet.meter:
        yield "The meter is taken to stand still."
    if bet.role is Role.OFFERED:
        yield "Only the rounds in which this bet is made are counted."
    if figures.moment(3) is None:
        yield _NO_SKEW
