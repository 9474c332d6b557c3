"""The figures of a game with bets that last, in the terminal."""

from certification.analysis.analyser import BetAnalysis
from certification.certify import Certification
from certification.reports.edges import tables
from certification.reports.presentation import BACKED_TITLE
from documents.blocks import Table
from pitbook.cli.views.output import WIDE, heading, paragraph, say, table


def print_summary(certification: Certification) -> None:
    """Every bet on one line, since a table for each of a hundred spots could not be read."""
    heading("House edges")
    _print_table(tables.summary_table(certification))
    for note in tables.summary_notes(certification):
        _print_note(note)
    _print_note('For a bet\'s outcomes and all its figures, name it with "--bet".')


def print_bases(certification: Certification, analysis: BetAnalysis) -> None:
    say()
    _print_table(tables.bases_table(certification.game, analysis))
    for note in tables.bet_notes(certification, analysis):
        _print_note(note)


def print_bases_note(certification: Certification) -> None:
    _print_note(tables.bases_note(certification.game))


def print_backed(certification: Certification) -> None:
    if backed := tables.backed_table(certification):
        heading(BACKED_TITLE)
        _print_table(backed)
        _print_note(tables.BACKED_NOTE)


def _print_table(block: Table) -> None:
    say(table(block.rows, block.headers, align=block.align, wrap=0, width=WIDE))


def _print_note(note: str) -> None:
    say()
    paragraph(note, indent="  ")
