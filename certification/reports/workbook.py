"""The workbook: a summary sheet, and then a sheet of live formulas for each bet."""

from collections.abc import Iterator, Sequence
from typing import assert_never

from certification.certify import Certification
from certification.reports import presentation, verdicts
from certification.reports.workbook_bets import SUMMARY_MEASURES, BetSheet
from documents.blocks import Heading, Paragraph, Table
from documents.sheets import Row, Sheet, Title

_WIDTHS = [58, 18, 18, 18, 18, 18]


def workbook(certification: Certification) -> list[Sheet]:
    bet_sheets = []
    for number, analysis in enumerate(certification.bets.values(), start=1):
        title = presentation.bet_title(certification, analysis)
        bet_sheets.append(BetSheet(certification.game, analysis, number, title))
    summary = Sheet("Summary", list(_summary_rows(certification, bet_sheets)), _WIDTHS)
    return [summary, *map(BetSheet.sheet, bet_sheets)]


def _summary_rows(certification: Certification, bet_sheets: Sequence[BetSheet]) -> Iterator[Row]:
    verdict = verdicts.verdict(certification)
    yield [Title(certification.game.name)]
    yield [certification.fingerprint]
    yield [f"{verdict.word}: {verdict.text}"]
    yield []
    yield list(map(Title, ["Bet", *SUMMARY_MEASURES]))
    for bet_sheet in bet_sheets:
        yield [bet_sheet.title, *bet_sheet.links_to_measures()]
    for block in verdicts.checks(certification):
        yield from _as_rows(block)


def _as_rows(block: verdicts.CheckBlock) -> list[Row]:
    match block:
        case Heading():
            return [[], [Title(block.text)]]
        case Paragraph():
            return [[block.text]]
        case Table():
            return [list(map(Title, block.headers)), *block.rows]
        case _:
            assert_never(block)
