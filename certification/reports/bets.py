"""One bet's section of the report: its outcomes, its measures, best play, and how it swings."""

from collections.abc import Iterator

from certification.analysis import risk
from certification.analysis.analyser import BetAnalysis
from certification.analysis.strategy import Strategy
from certification.certify import Certification
from certification.reports import presentation
from certification.reports.band_chart import band_chart
from documents.blocks import Block, Heading, Paragraph, Picture, Table
from rules.basics.money import dollars
from rules.basics.numbers import exact_text, percent, rounded
from rules.model.bets import Bet
from rules.model.game import Game

_ROUGH_BAND = "* A rough guide only: with so few rounds, rare large awards skew the return."


def bet_section(certification: Certification, analysis: BetAnalysis) -> Iterator[Block]:
    game = certification.game
    bet = game.bets[analysis.bet]
    yield Heading(presentation.bet_title(certification, analysis))
    headers = presentation.outcome_headers(game, analysis)
    outcomes = presentation.outcome_rows(game, analysis)
    yield Table(headers, outcomes, "lrrrrr", ends_in_total=True)
    measures = [*presentation.measure_rows(bet.label, analysis), *_risk_rows(game, bet, analysis)]
    yield Table(["Measure", "Figure", "Basis"], measures, "lrl")
    yield from map(Paragraph, presentation.notes(certification, analysis))
    if analysis.strategy and not analysis.strategy.is_simple:
        yield from _best_play(analysis.strategy)
    yield from _caps_and_rounding(certification, bet)
    yield from _return_bands(bet, analysis)


def _risk_rows(game: Game, bet: Bet, analysis: BetAnalysis) -> Iterator[list[str]]:
    """More rows for the table of measures: how far results swing, and the most that one costs."""
    index = f"{rounded(risk.spread(analysis.variance), 4):f}"
    yield ["Volatility index", index, f"the standard deviation times z = {exact_text(risk.Z)}"]
    top = risk.top_award(analysis)
    odds = presentation.true_odds(top.chance)
    yield ["Top award", presentation.signed(top.net), f"{top.name}; odds against, {odds}"]
    if maximum := bet.limits.maximum:
        basis = f"one seat's top award at the {dollars(maximum)} maximum, after any cap"
        yield ["Liability", dollars(risk.liability(game, analysis, maximum)), basis]
    else:
        yield ["Liability", "not set", "the game sets no maximum stake"]


def _best_play(strategy: Strategy) -> Iterator[Block]:
    yield Heading("How often each choice is made", minor=True)
    yield Table(presentation.FREQUENCY_HEADERS, presentation.frequency_rows(strategy), "llr")
    if chart := strategy.chart:
        yield Heading("Best play at the first decision", minor=True)
        yield Table(chart.headers, chart.rows, "l" * len(chart.headers))
        yield Paragraph(chart.key, small=True)


def _caps_and_rounding(certification: Certification, bet: Bet) -> Iterator[Block]:
    """The house edge at each stake of note, beside the edge that leaves caps and rounding out."""
    analyser = certification.analyser
    stakes = {
        "the table minimum": bet.limits.minimum,
        "the stake asked for": certification.scope.stakes.get(bet.name),
        "the table maximum": bet.limits.maximum,
    }
    headline = analyser.analyse(bet.name).house_edge
    rows = []
    for name, stake in stakes.items():
        if stake:
            edge = analyser.analyse(bet.name, {bet.name: stake}).house_edge
            rows.append([f"{dollars(stake)}, {name}", percent(edge), percent(edge - headline)])
    yield Heading(f"{bet.label}: caps and rounding", minor=True)
    if rows:
        yield Table(["Stake", "House edge", "Added by caps and rounding"], rows, "lrr")
    else:
        yield Paragraph("The game sets no limits, and no stake was named at which to apply them.")


def _return_bands(bet: Bet, analysis: BetAnalysis) -> Iterator[Block]:
    headers = ["Rounds"]
    upper = ["Upper"]
    lower = ["Lower"]
    any_is_rough = False
    for rounds in risk.BAND_ROUNDS:
        if risk.near_normal(rounds * analysis.variance, rounds * analysis.moment(3)):
            headers.append(f"{rounds:,}")
        else:
            headers.append(f"{rounds:,} *")
            any_is_rough = True
        low, high = risk.return_band(analysis, rounds)
        upper.append(percent(high, 2))
        lower.append(percent(low, 2))
    yield Heading(f"{bet.label}: return bands, at 95% confidence", minor=True)
    description = f"The {bet.label} bet's return band narrows as rounds are played."
    yield Picture(band_chart(analysis), description)
    yield Table(headers, [upper, lower], "lrrrrr")
    if any_is_rough:
        yield Paragraph(_ROUGH_BAND, small=True)
