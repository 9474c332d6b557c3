"""The workbook: a summary sheet, a sheet of live formulas for each bet, and any chart of totals."""

from collections.abc import Iterator, Sequence
from itertools import chain

from certification.analysis.turns.strategy import TurnStrategy
from certification.certify import Certification
from certification.reports import verdicts
from certification.reports.banner import banner
from certification.reports.caps import cap_blocks
from certification.reports.particulars import Particulars
from certification.reports.presentation import BACKED_TITLE
from certification.reports.scope import scope_rows
from certification.reports.side_by_side import every_bet, side_by_side
from certification.reports.turn_figures import assumptions
from certification.reports.turn_play import turn_blocks
from certification.reports.workbook.bet_sheet import BetSheet, summary_measures
from documents.blocks import Block, Bullets, Heading, Paragraph, Table, Together
from documents.sheets import Notice, Row, Sheet, Title
from rules.wording.lettered import label_with_letters, titled_letters

_LABEL_WIDTH = 58
_WIDTH = 18
_WIDTH_WITH_BASES = 22
_CHART_LABEL_WIDTH = 16
_CHART_WIDTH = 12


def workbook(certification: Certification, particulars: Particulars) -> list[Sheet]:
    bet_sheets = []
    for number, (of_version, analysis) in enumerate(every_bet(certification), start=1):
        bet_sheets.append(BetSheet(of_version, analysis, number))
    width = _WIDTH_WITH_BASES if certification.game.has_runs else _WIDTH
    widths = [_LABEL_WIDTH] + [width] * len(summary_measures(certification.game))
    summary = Sheet("Summary", list(_summary_rows(certification, particulars, bet_sheets)), widths)
    sheets = [summary, *map(BetSheet.sheet, bet_sheets), *_sheets_of_play(certification)]
    footer = particulars.footer(certification.fingerprint)
    return [sheet._replace(footer=footer) for sheet in sheets]


def _sheets_of_play(certification: Certification) -> Iterator[Sheet]:
    """For the bet of a turn, the play that its counts rest on."""
    rows: list[Row] = []
    for of_version, analysis in every_bet(certification):
        strategy = analysis.strategy
        if not isinstance(strategy, TurnStrategy):
            continue
        letters = titled_letters(of_version.game, of_version.letters.get(analysis.bet, ()))
        title = label_with_letters("Best play", letters)
        rows += [[Title(title)], [strategy.title], [assumptions(strategy.game)]]
        for block in turn_blocks(strategy):
            rows += _as_rows(block)
    if rows:
        columns = max(map(len, rows))
        yield Sheet("Best play", rows, [_CHART_LABEL_WIDTH] + [_CHART_WIDTH] * (columns - 1))


def _summary_rows(
    certification: Certification, particulars: Particulars, bet_sheets: Sequence[BetSheet]
) -> Iterator[Row]:
    verdict = banner(certification.judgement)
    yield [Title(certification.game.name)]
    yield [certification.fingerprint]
    yield [Notice(f"{verdict.word}: {verdict.text}", verdict.tone)]
    yield [Notice(_particulars_text(particulars))]
    yield list(map(Title, ["Bet", *summary_measures(certification.game)]))
    for bet_sheet in bet_sheets:
        yield [bet_sheet.title, *bet_sheet.links_to_measures()]
    if certification.game.has_runs:
        yield from _notes_on_bases(certification)
    yield from _as_rows(Heading("Scope"))
    for label, text in scope_rows(certification):
        yield [Notice(f"{label}: {text}")]
    if certification.warnings:
        yield from _as_rows(Heading("Warnings"))
    for warning in certification.judgement.printed_warnings:
        yield [Notice(warning)]
    for block in chain(
        _prizes(certification),
        side_by_side(certification),
        cap_blocks(certification),
        verdicts.checks(certification),
    ):
        yield from _as_rows(block)


def _particulars_text(particulars: Particulars) -> str:
    facts = particulars.facts()
    if particulars.letterhead.name:
        facts.append(("Issued by", particulars.letterhead.name))
    return " · ".join(f"{label}: {text}" for label, text in facts)


def _prizes(certification: Certification) -> Iterator[verdicts.CheckBlock]:
    for of_version, analysis in every_bet(certification):
        if analysis.prizes:
            from certification.reports.prizes.tables import prize_blocks

            game = of_version.game
            yield from prize_blocks(game, game.bets[analysis.bet], analysis.prizes)


def _notes_on_bases(certification: Certification) -> Iterator[Row]:
    from certification.reports.edges import tables

    yield from [[], [tables.bases_note(certification.game)]]
    if backed := tables.backed_table(certification):
        for block in (Heading(BACKED_TITLE), backed, Paragraph(tables.BACKED_NOTE)):
            yield from _as_rows(block)


def _as_rows(block: Block) -> list[Row]:
    match block:
        case Heading():
            return [[], [Title(block.text)]]
        case Paragraph():
            return [[block.text]]
        case Table():
            return [list(map(Title, block.headers)), *block.rows]
        case Bullets():
            return [[item] for item in block.items]
        case Together():
            return list(chain.from_iterable(map(_as_rows, block.blocks)))
        case _:
            raise TypeError(f"A sheet cannot hold a {type(block).__name__} block.")
