"""One bet's section of the report: its outcomes, its measures, best play, and how it swings."""

from collections.abc import Iterator

from certification.analysis import risk
from certification.analysis.analyser import BetAnalysis, has_prizes
from certification.analysis.figures import Figures
from certification.analysis.set_strategy import SetStrategy
from certification.analysis.strategy import Strategy
from certification.analysis.turn_strategy import TurnStrategy
from certification.certify import Certification
from certification.reports import presentation
from certification.reports.document.band_chart import band_chart
from certification.reports.notes import bet_notes
from certification.reports.outcomes import outcome_table
from certification.reports.set_play import house_way_blocks
from certification.reports.turn_play import turn_blocks
from documents.blocks import Block, Heading, Paragraph, Picture, Table
from rules.basics.money import Cents
from rules.basics.numbers import exact_text, percent, rounded
from rules.model.bets import Bet, Role
from rules.model.game import Game

_ROUGH_BAND = "* A rough guide only: with so few rounds, rare large awards skew the return."
_NO_SKEW = (
    "The skew of a round is not counted where hands are split, so the bands for few rounds may be "
    "rough without being marked so."
)
_NO_BANDS = (
    "The bands and the volatility index need the standard deviation, which was not counted. "
    'Ask for it with "certify --variance".'
)


def bet_section(certification: Certification, analysis: BetAnalysis) -> Iterator[Block]:
    game = certification.game
    bet = game.bets[analysis.bet]
    yield Heading(presentation.bet_title(certification, analysis))
    yield outcome_table(game, analysis)
    measures = [*presentation.measure_rows(bet, analysis), *risk_rows(game, bet, analysis)]
    yield Table(["Measure", "Figure", "Basis"], measures, "lrl")
    yield from map(Paragraph, bet_notes(certification, analysis))
    if isinstance(analysis.strategy, TurnStrategy):
        yield from turn_blocks(analysis.strategy)
    elif isinstance(analysis.strategy, SetStrategy):
        yield from house_way_blocks(analysis.strategy)
    elif analysis.strategy and not analysis.strategy.is_simple:
        yield from _best_play(analysis.strategy)
    if analysis.prizes:
        from certification.reports.prizes.section import prize_section

        yield from prize_section(game, bet, analysis.prizes)
    yield from caps_and_rounding(certification, bet)
    yield from return_bands(bet, analysis.of_own_hand)


def risk_rows(game: Game, bet: Bet, analysis: BetAnalysis) -> Iterator[list[str]]:
    """More rows for the table of measures: how far results swing, and the most that one costs."""
    money = game.currency.amount
    if analysis.variance is not None:
        index = f"{rounded(risk.spread(analysis.variance), 4):f}"
        yield ["Volatility index", index, f"the standard deviation times z = {exact_text(risk.Z)}"]
    top = risk.top_award(analysis)
    if analysis.split_hands:
        how_often = f"{presentation.hands_text(top.chance)} hands per round"
        yield ["Top award on a hand", presentation.signed(top.net), f"{top.name}; {how_often}"]
    else:
        odds = presentation.true_odds(top.chance)
        yield ["Top award", presentation.signed(top.net), f"{top.name}; odds against, {odds}"]
    if maximum := _most_stake(game, bet):
        basis = f"one seat's top award at the {money(maximum)} maximum, after any cap"
        if analysis.split_hands:
            basis = f"at most, with every split hand at its top award and {money(maximum)} bet"
        if bet.meter:
            basis += ", at this meter"
        if bet.envy:
            basis += ", without envy"
        yield ["Liability", money(risk.liability(game, analysis, maximum)), basis]
    else:
        yield ["Liability", "not set", "the game sets no maximum stake"]


def liability_text(game: Game, bet: Bet, analysis: BetAnalysis) -> tuple[str, str] | None:
    """A bet's maximum stake and its top award at that stake. None if it has no maximum."""
    maximum = _most_stake(game, bet)
    if not maximum:
        return None
    money = game.currency.amount
    return money(maximum), money(risk.liability(game, analysis, maximum))


def _most_stake(game: Game, bet: Bet) -> Cents | None:
    """An offered bet is held to a share of another, as well as to any maximum of its own."""
    ceilings = [bet.limits.maximum]
    if offer := game.offer_of(bet):
        beside = game.bets[offer.goes_with].limits.maximum or 0
        ceilings.append(game.most_offered(offer.share, beside))
    return min(filter(None, ceilings), default=None)


def _best_play(strategy: Strategy) -> Iterator[Block]:
    yield Heading("How often each choice is made", minor=True)
    yield Table(presentation.FREQUENCY_HEADERS, presentation.frequency_rows(strategy), "llr")
    if chart := strategy.chart:
        yield Heading("Best play at the first decision", minor=True)
        yield Table(chart.headers, chart.rows, "l" * len(chart.headers))
        yield Paragraph(chart.key, small=True)


def caps_and_rounding(certification: Certification, bet: Bet) -> Iterator[Block]:
    """The house edge at each stake of note, beside the edge that leaves caps and rounding out."""
    analyser = certification.analyser
    asked = certification.scope.stakes
    stakes = {
        "the table minimum": bet.limits.minimum,
        "the stake asked for": asked.get(bet.name, asked.get(bet.kind)),
        "the table maximum": bet.limits.maximum,
    }
    headline = analyser.analyse(bet.name).house_edge
    rows = []
    for name, stake in stakes.items():
        if stake:
            edge = analyser.analyse(bet.name, {bet.name: stake}).house_edge
            rows.append(
                [
                    f"{certification.game.currency.amount(stake)}, {name}",
                    percent(edge),
                    percent(edge - headline),
                ]
            )
    yield Heading(f"{bet.label}: caps and rounding", minor=True)
    added = "Added by caps and rounding"
    if has_prizes(bet):
        # The same money is a smaller share of a larger stake.
        added = "Added by the stake, caps and rounding"
    if rows:
        yield Table(["Stake", "House edge", added], rows, "lrr")
    else:
        yield Paragraph("The game sets no limits, and no stake was named at which to apply them.")


def return_bands(bet: Bet, analysis: Figures) -> Iterator[Block]:
    yield Heading(f"{bet.label}: return bands, at 95% confidence", minor=True)
    variance = analysis.variance
    if variance is None:
        yield Paragraph(_NO_BANDS)
        return
    skew = analysis.moment(3)
    headers = ["Rounds"]
    upper = ["Upper"]
    lower = ["Lower"]
    any_is_rough = False
    for rounds in risk.BAND_ROUNDS:
        if skew is None or risk.near_normal(rounds * variance, rounds * skew):
            headers.append(f"{rounds:,}")
        else:
            headers.append(f"{rounds:,} *")
            any_is_rough = True
        low, high = risk.return_band(analysis, rounds)
        upper.append(percent(high, 2))
        lower.append(percent(low, 2))
    description = f"The {bet.label} bet's return band narrows as rounds are played."
    yield Picture(band_chart(analysis), description)
    yield Table(headers, [upper, lower], "lrrrrr")
    if any_is_rough:
        yield Paragraph(_ROUGH_BAND, small=True)
    if bet.envy:
        yield Paragraph("These bands leave envy out.", small=True)
    if bet.meter:
        yield Paragraph("The meter is taken to stand still.", small=True)
    if bet.role is Role.OFFERED:
        yield Paragraph("Only the rounds in which this bet is made are counted.", small=True)
    if skew is None:
        yield Paragraph(_NO_SKEW, small=True)
