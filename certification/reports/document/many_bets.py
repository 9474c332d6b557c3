"""Each bet's figures in the report of a game with runs.

Such a game has dozens of bets and spots. So each measure is a column of one table for them all,
and only the outcomes are set out bet by bet.
"""

from collections.abc import Collection, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from certification.analysis import risk
from certification.analysis.analyser import BetAnalysis
from certification.certify import Certification
from certification.reports import presentation
from certification.reports.document.bets import caps_and_rounding, liability_text
from certification.reports.edges import tables
from certification.reports.notes import bet_notes
from certification.reports.outcomes import outcome_table
from documents.blocks import Block, Heading, Paragraph, Table, Together
from rules.basics.numbers import percent, rounded
from rules.basics.words import listing
from rules.model.bets import Bet
from rules.wording.lasting.marks import roll_or_spin
from rules.wording.lettered import label_with_letters

_MEASURES_NOTE = (
    "Each figure is per bet made. The element of risk is the loss per total wagered, and the "
    "standard deviation is that of the net when the bet is settled."
)
_LIABILITY_NOTE = "The liability is one seat's top award at the maximum stake, after any cap."
_NO_LIABILITY = "The game sets no maximum stake, so no liability is given."
_ROUGH_BAND = "* A rough guide only: with so few bets, rare large awards skew the return."
_OUTCOMES_NOTE = (
    "The combinations of a bet that lasts are its chances, over their least common denominator. "
    "Where spots have the same chances and pays, the first stands for them all."
)


class _Alike(NamedTuple):
    """A bet, or those of its spots that have the same figures."""

    certification: Certification
    spots: Sequence[BetAnalysis]
    label: str

    @property
    def figures(self) -> BetAnalysis:
        return self.spots[0]

    @property
    def bet(self) -> Bet:
        return self.certification.game.figured_bets[self.figures.bet]


def bet_sections(certification: Certification) -> Iterator[Block]:
    """Every figure of every bet, under each letter."""
    groups: list[_Alike] = []
    if not certification.versions:
        groups += _groups(certification, certification.bets)
    for version in certification.versions:
        groups += _groups(version.certification, version.new_bets)

    game = certification.game
    yield Heading(f"Per bet resolved and per {roll_or_spin(game)}")
    yield tables.other_bases_table(game, [(group.label, group.figures) for group in groups])
    yield from _measures(groups)
    yield from _return_bands(groups)
    yield Heading("The outcomes of each bet")
    yield Paragraph(_OUTCOMES_NOTE)
    for _, of_one_bet in groupby(groups, key=lambda group: group.bet.kind):
        yield from _outcomes(list(of_one_bet))


def _groups(certification: Certification, names: Collection[str]) -> Iterator[_Alike]:
    for spots in tables.alike_spots(certification):
        if spots[0].bet in names:
            letters = certification.letters.get(spots[0].bet, ())
            label = label_with_letters(tables.group_label(certification.game, spots), letters)
            yield _Alike(certification, spots, label)


def _measures(groups: Sequence[_Alike]) -> Iterator[Block]:
    headers = ["Bet", "Return", "Element of risk", "Hit frequency", "Standard deviation"]
    headers += ["Volatility index", "Top award", "Odds against it"]
    liabilities = []
    rows = []
    for group in groups:
        figures = group.figures
        assert figures.variance is not None
        top = risk.top_award(figures)
        row = [
            group.label,
            percent(figures.return_to_player),
            percent(figures.element_of_risk),
            presentation.hit_frequency_text(figures),
            presentation.deviation_text(figures),
            f"{rounded(risk.spread(figures.variance), 4):f}",
            presentation.signed(top.net),
            presentation.true_odds(top.chance),
        ]
        rows.append(row)
        if liability := liability_text(group.certification.game, group.bet, figures):
            liabilities.append([group.label, *liability])
    yield Heading("Return and risk")
    yield Table(headers, rows, "lrrrrrrr")
    yield Paragraph(_MEASURES_NOTE, small=True)
    if liabilities:
        yield Table(["Bet", "Maximum stake", "Liability"], liabilities, "lrr")
        yield Paragraph(_LIABILITY_NOTE, small=True)
    else:
        yield Paragraph(_NO_LIABILITY, small=True)


def _return_bands(groups: Sequence[_Alike]) -> Iterator[Block]:
    rows = []
    any_is_rough = False
    for group in groups:
        figures = group.figures
        variance, skew = figures.variance, figures.moment(3)
        assert variance is not None
        assert skew is not None
        row = [group.label]
        for bets in risk.BAND_ROUNDS:
            low, high = risk.return_band(figures, bets)
            band = f"{rounded(100 * low, 2):f}–{rounded(100 * high, 2):f}"
            if not risk.near_normal(bets * variance, bets * skew):
                band += "*"
                any_is_rough = True
            row.append(band)
        rows.append(row)
    yield Heading("Return bands, at 95% confidence")
    yield Paragraph("The lower and upper return, in per cent, after so many bets made.")
    headers = ["Bet", *(f"{bets:,}" for bets in risk.BAND_ROUNDS)]
    yield Table(headers, rows, "l" + "r" * len(risk.BAND_ROUNDS))
    if any_is_rough:
        yield Paragraph(_ROUGH_BAND, small=True)


def _outcomes(groups: Sequence[_Alike]) -> Iterator[Block]:
    """The outcomes of one bet on each set of its spots, and then its notes, each said once."""
    notes: list[str] = []
    for group in groups:
        certification = group.certification
        game = certification.game
        opening: list[Block] = [Heading(group.label, minor=True)]
        if len(group.spots) > tables.MOST_SPOTS_NAMED:
            others = [game.figured_bets[other.bet].label for other in group.spots[1:]]
            opening.append(Paragraph(f"The others are {listing(others)}.", small=True))
        yield Together([*opening, outcome_table(game, group.figures)])
        edge = group.figures.house_edge
        # A still longer fraction has a note of its own.
        if tables.fraction_is_left_out(edge) and not presentation.edge_is_long(group.figures):
            notes.append(f"The house edge of {group.label} is exactly {edge}.")
        notes += bet_notes(certification, group.figures)
        for spot in group.spots:
            if spot.stake_cents or group.bet.limits.minimum or group.bet.limits.maximum:
                yield from caps_and_rounding(certification, game.figured_bets[spot.bet])
    if notes:
        yield Paragraph(" ".join(dict.fromkeys(notes)), small=True)
