"""A certification in the terminal."""

from certification.analysis.analyser import BetAnalysis
from certification.certify import Certification
from certification.reports import presentation, verdicts
from documents.blocks import Heading, Paragraph, Table
from pitbook.cli.views.output import heading, paragraph, say, table, wrapped
from pitbook.cli.views.playing import print_chart

# Outcome tables have too many columns for the usual width.
_WIDE = 116


def print_certification(certification: Certification) -> None:
    say(f"{certification.game.name}\n{certification.fingerprint}")
    for analysis in certification.bets.values():
        _print_bet(certification, analysis)
    gap = ""
    for block in verdicts.checks(certification):
        if isinstance(block, Heading):
            heading(block.text)
        elif isinstance(block, Paragraph):
            say(gap + wrapped(block.text, "  "))
        elif isinstance(block, Table):
            long = max((0, 1), key=lambda column: max(len(row[column]) for row in block.rows))
            say(gap + table(block.rows, block.headers, align=block.align, wrap=long, width=_WIDE))
        gap = "" if isinstance(block, Heading) else "\n"
    verdict = verdicts.verdict(certification)
    say()
    paragraph(f"{verdict.word}: {verdict.text}")


def _print_bet(certification: Certification, analysis: BetAnalysis) -> None:
    game = certification.game
    heading(presentation.bet_title(certification, analysis))
    rows, headers = (
        presentation.outcome_rows(game, analysis),
        presentation.outcome_headers(game, analysis),
    )
    say(table(rows, headers, align="lrrrrr", wrap=0, width=_WIDE))
    if len(game.counted_with(analysis.bet)) > 1:
        nets = [f"{presentation.signed(net)}:\xa0{n:,}" for net, n in analysis.by_net.items()]
        say()
        paragraph(f"Deals by net result: {'; '.join(nets)}.", "  ")
    say()
    say(table(presentation.measure_rows(game.bets[analysis.bet].label, analysis), align="lrl"))
    for note in presentation.notes(certification, analysis):
        say()
        paragraph(note, "  ")
    if (best := analysis.strategy) and not best.is_simple and best.chart:
        say()
        print_chart(best.chart)
