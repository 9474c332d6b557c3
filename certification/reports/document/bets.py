"""A section for each bet: its chances, its measures, its outcomes, best play and its swings."""

from collections.abc import Iterator
from dataclasses import replace

from certification.analysis import risk
from certification.analysis.analyser import BetAnalysis
from certification.analysis.long_counts import is_long
from certification.analysis.set_strategy import SetStrategy
from certification.analysis.strategy import Strategy
from certification.analysis.turns.strategy import TurnStrategy
from certification.certify import Certification
from certification.reports import presentation
from certification.reports.chances import results_of
from certification.reports.document.bands import bands_of_one_bet
from certification.reports.document.stakes import caps_and_rounding, most_stake
from certification.reports.notes import bet_notes
from certification.reports.outcomes import has_one_pay, outcome_table
from certification.reports.set_play import house_way_blocks
from certification.reports.side_by_side import every_bet
from certification.reports.turn_play import turn_blocks
from certification.reports.ways import how_it_was_counted
from documents.blocks import Block, Heading, Paragraph, Table, Together
from documents.colours import Colour
from rules.basics.numbers import exact_text, percent, rounded
from rules.basics.words import sentence
from rules.model.bets import Bet
from rules.model.game import Game

_APPENDIX = "Appendix: outcomes in full"
# A longer table of outcomes goes to the appendix. One that reads as a paytable may be longer.
_MOST_OUTCOMES = 8
_MOST_LINES_OF_A_PAYTABLE = 16
_MOST_ROWS_KEPT_WHOLE = 18

_SPLIT_ROUNDS = (
    "Win, push and loss are of rounds with one hand. Whether a round that is split ends in a net "
    "win, push or loss is not counted, and is not estimated."
)


def sections(certification: Certification, colour: Colour) -> Iterator[Block]:
    """`colour` is for the charts."""
    for of_version, analysis in every_bet(certification):
        yield from _section(of_version, analysis, colour)


def appendix(certification: Certification) -> Iterator[Block]:
    """The long tables of outcomes. With none, there is no appendix."""
    blocks: list[Block] = []
    for of_version, analysis in every_bet(certification):
        if _has_many_outcomes(of_version.game, analysis):
            heading = Heading(presentation.bet_title(of_version, analysis), minor=True)
            table = replace(_outcomes(of_version.game, analysis), dense=True)
            if len(table.rows) <= _MOST_ROWS_KEPT_WHOLE:
                blocks.append(Together([heading, table]))
            else:
                blocks += [heading, table]
    if blocks:
        yield Heading(_APPENDIX)
        yield from blocks


def _section(
    certification: Certification, analysis: BetAnalysis, colour: Colour
) -> Iterator[Block]:
    game = certification.game
    bet = game.bets[analysis.bet]
    # Any part of the section may open a page, just above the section of another bet or letter.
    label = presentation.lettered_label(certification, analysis)
    yield Heading(presentation.bet_title(certification, analysis))
    yield from _win_push_and_loss(game, analysis)
    yield Paragraph(how_it_was_counted(certification, analysis))
    if _has_many_outcomes(game, analysis):
        yield Paragraph(f"Its {len(analysis.outcomes)} outcomes are set out in the appendix.")
    else:
        yield _outcomes(game, analysis)
    # The sentences nearby say what was not counted, and why.
    measures = presentation.measure_rows(bet, analysis, only_counted=True)
    measures += _risk_rows(game, bet, analysis)
    yield Table([f"Measure of {label}", "Figure", "Basis"], measures, "lrl")
    yield from map(Paragraph, bet_notes(certification, analysis))
    yield from caps_and_rounding(certification, bet, label)
    if analysis.strategy:
        yield from _best_play(analysis.strategy)
    if analysis.prizes:
        from certification.reports.prizes.section import prize_section

        yield from prize_section(game, bet, label, analysis.prizes, colour)
    yield from bands_of_one_bet(bet, label, analysis.of_own_hand, colour)


def _win_push_and_loss(game: Game, analysis: BetAnalysis) -> Iterator[Block]:
    results = results_of(analysis)
    counts = {"Win": results.win, "Push": results.push, "Loss": results.loss}
    if results.split:
        counts["Split"] = results.split
    counts["Total"] = analysis.combinations
    rows = [["Probability", *(percent(results.chance(count)) for count in counts.values())]]
    if not is_long(game, analysis.combinations):
        rows.append(["Combinations", *(f"{count:,}" for count in counts.values())])
    yield Table(["Net result", *counts], rows, "l" + "r" * len(counts))
    if results.split:
        yield Paragraph(_SPLIT_ROUNDS, small=True)


def _has_many_outcomes(game: Game, analysis: BetAnalysis) -> bool:
    most = _MOST_LINES_OF_A_PAYTABLE if has_one_pay(game, analysis) else _MOST_OUTCOMES
    return len(analysis.outcomes) > most


def _outcomes(game: Game, analysis: BetAnalysis) -> Table:
    table = outcome_table(game, analysis)
    return replace(table, rows=[[sentence(title), *figures] for title, *figures in table.rows])


def _risk_rows(game: Game, bet: Bet, analysis: BetAnalysis) -> Iterator[list[str]]:
    """More rows for the table of measures: how far results swing, and the most that one costs."""
    money = game.currency.amount
    if analysis.variance is not None:
        index = f"{rounded(risk.spread(analysis.variance), 4):f}"
        yield ["Volatility index", index, f"the standard deviation times z = {exact_text(risk.Z)}"]
    top = risk.top_award(analysis)
    if analysis.split_hands:
        how_often = f"{presentation.hands_text(top.chance)} hands per round"
        yield ["Top award on a hand", presentation.signed(top.net), f"{top.title}; {how_often}"]
    else:
        odds = presentation.true_odds(top.chance)
        yield ["Top award", presentation.signed(top.net), f"{top.title}; odds against, {odds}"]
    if maximum := most_stake(game, bet):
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


def _best_play(strategy: Strategy) -> Iterator[Block]:
    if isinstance(strategy, TurnStrategy):
        yield from turn_blocks(strategy)
    elif isinstance(strategy, SetStrategy):
        yield from house_way_blocks(strategy)
    elif not strategy.is_simple:
        yield Heading("How often each choice is made", minor=True)
        yield Table(presentation.FREQUENCY_HEADERS, presentation.frequency_rows(strategy), "llr")
        if chart := strategy.chart:
            yield Heading("Best play at the first decision", minor=True)
            yield Table(chart.headers, chart.rows, "l" * len(chart.headers))
            yield Paragraph(chart.key, small=True)
