"""Writes every finding of an audit as CSV, or as a workbook that has a summary too."""

from collections.abc import Iterator
from itertools import chain, islice
from math import ceil
from pathlib import Path

from certification.audit.findings import Audit, Breach, Mispay, Place
from certification.audit.statistics.notes import how_far_out, notes_on_returns
from certification.audit.statistics.returns import Returns
from certification.audit.summary.groups import (
    commonest_mistake,
    largest_first,
    likely_mistake,
    worst_staff_first,
)
from certification.audit.summary.overview import overview
from certification.audit.summary.remarks import audit_warnings
from certification.audit.summary.verdict import verdict
from documents.blocks import Tone
from documents.letterhead import PLAIN, Letterhead
from documents.sheets import Money, Notice, Row, Sheet, Title, render_csv, render_long_xlsx
from rules.basics.errors import InputError
from rules.basics.money import Cents, as_decimal
from rules.basics.numbers import percent
from rules.basics.saving import check_target, write_whole
from rules.model.game import Game

# An Excel sheet holds 1,048,576 rows.
FINDINGS_TO_A_SHEET = 1_000_000

# The heading and the width of each column.
_FINDING_COLUMNS = {
    "Finding": 19,
    "Sheet": 12,
    "Row": 10,
    "Round": 14,
    "Staff": 16,
    "Seat": 8,
    "Logged": 12,
    "Correct": 12,
    "Overpaid": 12,
    "Why": 70,
}
_STAFF_COLUMNS = {
    "Staff": 24,
    "Rows": 12,
    "Mispays": 12,
    "Overpaid": 14,
    "Underpaid": 14,
    "Commonest mistake": 30,
}
_SUMMARY_WIDTHS = (16, 100)


def check_findings_file(path: Path, log: Path) -> None:
    """Refuses a file that cannot be written, or that is the log itself under any name."""
    check_target(path, [".xlsx", ".csv"])
    try:
        is_the_log = path.samefile(log)
    except FileNotFoundError:
        return
    except OSError as error:
        raise InputError(f"{error.filename} cannot be used: {error.strerror}.") from None
    if is_the_log:
        raise InputError(f"{path} is the log itself. Give --findings another name.")


def count_findings(audit: Audit) -> int:
    """The number of rows that the file has below its header."""
    number = len(audit.mispays) + len(audit.wrong_winners) + len(audit.impossible)
    number += len(audit.rejected) + len(audit.repeated) + len(audit.odd_stakes)
    number += len(audit.wrong_settings)
    if audit.returns and audit.returns.alert:
        number += 1
    return number


def write_findings(
    game: Game, audit: Audit, log: Path, path: Path, letterhead: Letterhead = PLAIN
) -> None:
    if path.suffix.lower() == ".csv":
        write_whole(path, render_csv(_findings_sheet("Findings", _findings(audit))))
        return
    sheets = [_summary_sheet(game, audit, log), *_findings_sheets(audit), _staff_sheet(audit)]
    try:
        data = render_long_xlsx(sheets, letterhead)
    except OSError as error:
        raise InputError(f"{path} cannot be written: {error.strerror}.") from None
    write_whole(path, data)


def _summary_sheet(game: Game, audit: Audit, log: Path) -> Sheet:
    tone = Tone.GOOD if audit.passed else Tone.BAD
    rows: list[Row] = [
        [Notice(verdict(audit), tone)],
        [],
        [Title("Game"), game.name],
        [Title("Log"), log.name],
    ]
    facts = [(fact.label, fact.lines) for fact in overview(audit)]
    if audit.returns:
        facts.append(("Return", _about_returns(audit.returns)))
    facts.append(("Warnings", audit_warnings(game, audit)))
    for label, lines in facts:
        for number, line in enumerate(lines):
            rows.append([Title(label) if number == 0 else None, line])
    return Sheet("Summary", rows, _SUMMARY_WIDTHS, folds_text=True)


def _about_returns(returns: Returns) -> list[str]:
    figures = f"Actual {percent(returns.actual, 2)}, theoretical {percent(returns.theoretical, 2)}"
    if returns.band:
        low, high = returns.band
        figures += f", 95% band {percent(low, 2)} to {percent(high, 2)}"
    lines = [figures]
    if returns.distance:
        lines.append(how_far_out(returns.distance))
    return [*lines, *notes_on_returns(returns)]


def _staff_sheet(audit: Audit) -> Sheet:
    rows: list[Row] = [list(map(Title, _STAFF_COLUMNS))]
    for name, totals in worst_staff_first(audit):
        counts = [totals.rows, totals.mispays]
        amounts = [_money(totals.overpaid), _money(totals.underpaid)]
        rows.append([name or "(not named)", *counts, *amounts, commonest_mistake(totals)])
    return Sheet("Staff", rows, list(_STAFF_COLUMNS.values()), has_header=True)


def _findings_sheets(audit: Audit) -> Iterator[Sheet]:
    """As many sheets as it takes. They share one run of rows, and must be written in order."""
    findings = _findings(audit)
    yield _findings_sheet("Findings", islice(findings, FINDINGS_TO_A_SHEET))
    for number in range(2, ceil(count_findings(audit) / FINDINGS_TO_A_SHEET) + 1):
        yield _findings_sheet(f"Findings {number}", islice(findings, FINDINGS_TO_A_SHEET))


def _findings_sheet(name: str, findings: Iterator[Row]) -> Sheet:
    header: Row = list(map(Title, _FINDING_COLUMNS))
    widths = list(_FINDING_COLUMNS.values())
    return Sheet(name, chain([header], findings), widths, has_header=True, folds_text=True)


def _findings(audit: Audit) -> Iterator[Row]:
    """A row for each finding: the mispays from the largest down, and then each other kind."""
    yield from map(_mispay_row, largest_first(audit.mispays))
    for problem in audit.wrong_winners:
        yield _row_with_no_money("wrong winner", problem.place, problem.why)
    for problem in audit.wrong_settings:
        yield _row_with_no_money("not the house way", problem.place, problem.why)
    for problem in audit.impossible:
        kind = "move not allowed" if problem.breach is Breach.MOVE else "impossible deal"
        yield _row_with_no_money(kind, problem.place, problem.why)
    for problem in audit.rejected:
        kind = "row in doubt" if problem.is_in_doubt else "unreadable row"
        yield _row_with_no_money(kind, problem.place, problem.why)
    for place in audit.repeated:
        yield _row_with_no_money("repeated row", place, "It repeats an earlier row.")
    for place in audit.odd_stakes:
        why = "A bet that follows from another is logged at a stake that the rules do not give."
        yield _row_with_no_money("odd stake", place, why)
    if audit.returns and audit.returns.alert:
        figures, *notes = _about_returns(audit.returns)
        blanks = [None] * (len(_FINDING_COLUMNS) - 2)
        yield ["return", *blanks, " ".join([f"{figures}.", *notes])]


def _mispay_row(mispay: Mispay) -> Row:
    place = mispay.place
    where: Row = [place.sheet, place.row, place.round, mispay.staff, mispay.seat]
    amounts = map(_money, [mispay.logged, mispay.correct, mispay.logged - mispay.correct])
    return ["mispay", *where, *amounts, likely_mistake(mispay)]


def _row_with_no_money(kind: str, place: Place, why: str) -> Row:
    return [kind, place.sheet, place.row, place.round, None, None, None, None, None, why]


def _money(cents: Cents) -> Money:
    return Money(as_decimal(cents))
