"""A certification in the terminal."""

from collections.abc import Iterable

from certification.analysis.analyser import BetAnalysis
from certification.analysis.turns.strategy import TurnStrategy
from certification.certify import Certification
from certification.reports import presentation, turn_figures, verdicts
from certification.reports.caps import cap_blocks
from certification.reports.notes import bet_notes
from certification.reports.outcomes import outcome_table
from certification.reports.side_by_side import side_by_side
from documents.blocks import Block, Heading, Paragraph, Table
from pitbook.cli.views.lab.best_play import print_chart
from pitbook.cli.views.lab.verdict import print_verdict
from pitbook.cli.views.output import WIDE, heading, paragraph, say, say_on_one_line, table, unbroken


def print_certification(certification: Certification) -> None:
    say_on_one_line(certification.game.name)
    say(certification.fingerprint)
    if certification.game.has_runs:
        _print_bets_of_runs(certification)
    else:
        for analysis in certification.bets.values():
            _print_bet(certification, analysis)
    _print_checks(side_by_side(certification))
    _print_checks(cap_blocks(certification))
    _print_checks(verdicts.checks(certification, with_advice=True))
    say()
    print_verdict(certification.judgement)


def _print_bets_of_runs(certification: Certification) -> None:
    from pitbook.cli.views.lab import edges

    if certification.scope.bets:
        for analysis in certification.bets.values():
            _print_bet(certification, analysis)
            edges.print_bases(certification, analysis)
        edges.print_bases_note(certification)
    else:
        edges.print_summary(certification)
    edges.print_backed(certification)


def _print_bet(certification: Certification, analysis: BetAnalysis) -> None:
    game = certification.game
    heading(presentation.bet_title(certification, analysis))
    outcomes = outcome_table(game, analysis)
    say(table(outcomes.rows, outcomes.headers, align=outcomes.align, wrap=0, width=WIDE))
    other_bets_follow = len(game.counted_with(analysis.bet)) > 1
    if other_bets_follow:
        say()
        _print_deals_by_net(analysis)
    say()
    say(table(presentation.measure_rows(game.figured_bets[analysis.bet], analysis), align="lrl"))
    for note in bet_notes(certification, analysis):
        say()
        paragraph(note, indent="  ")
    if analysis.prizes:
        from certification.reports.prizes.tables import prize_blocks

        _print_checks(prize_blocks(game, game.bets[analysis.bet], analysis.prizes))
    strategy = analysis.strategy
    if strategy and not strategy.is_simple and strategy.chart:
        say()
        print_chart(strategy.chart)
    if isinstance(strategy, TurnStrategy):
        _print_dealer_totals(strategy)
    if game.setting and strategy:
        from pitbook.cli.views.lab.set_play import print_house_way

        print_house_way(strategy)


def _print_dealer_totals(strategy: TurnStrategy) -> None:
    heading(turn_figures.dealer_totals_title(strategy.game))
    totals = turn_figures.dealer_totals_table(strategy)
    say(table(totals.rows, totals.headers, align=totals.align))
    say()
    paragraph(turn_figures.dealer_totals_note(strategy.game), indent="  ")


def _print_deals_by_net(analysis: BetAnalysis) -> None:
    entries = []
    for net, deals in analysis.by_net.items():
        entries.append(unbroken(f"{presentation.signed(net)}: {deals:,}"))
    paragraph(f"Deals by net result: {'; '.join(entries)}.", indent="  ")


def _print_checks(blocks: Iterable[Block]) -> None:
    """The checks are made of headings, paragraphs and tables, and start with a heading."""
    follows_heading = False
    for block in blocks:
        if isinstance(block, Heading):
            heading(block.text)
        elif not follows_heading:
            say()
        if isinstance(block, Paragraph):
            paragraph(block.text, indent="  ")
        elif isinstance(block, Table):
            folded = _longer_of_first_two_columns(block)
            say(table(block.rows, block.headers, align=block.align, wrap=folded, width=WIDE))
        follows_heading = isinstance(block, Heading)


def _longer_of_first_two_columns(block: Table) -> int:
    first_width = max(len(row[0]) for row in block.rows)
    second_width = max(len(row[1]) for row in block.rows)
    if second_width > first_width:
        return 1
    return 0
