"""The facts that stand under an audit's verdict: its rows, its money, and how the log was read."""

import codecs
from collections.abc import Iterable
from typing import NamedTuple

from certification.audit.accounting import Accounting
from certification.audit.findings import Audit
from certification.audit.summary.remarks import row_name
from certification.audit.summary.verdict import not_checked
from rules.basics.currency import Currency
from rules.basics.words import counted, listing, quoted, sentence

_WINDOWS_1252 = "cp1252"
# By Python's own name for each.
_ENCODING_NAMES = {"utf-8-sig": "UTF-8", _WINDOWS_1252: "Windows-1252"}
_SEPARATOR_NAMES = {",": "commas", ";": "semicolons", "\t": "tabs", "|": "bars"}
_DECIMAL_MARK_NAMES = {
    ".": "a decimal point",
    ",": "a decimal comma",
    ". and ,": "both decimal points and decimal commas",
}


class Fact(NamedTuple):
    """A label, and the lines that stand beside it."""

    label: str
    lines: list[str]


def overview(audit: Audit) -> list[Fact]:
    """The facts in the order in which they are shown. One with nothing to say is left out."""
    accounting = audit.accounting
    facts = [
        Fact("Not checked", [f"The {what}: {why}" for what, why in not_checked(audit).items()]),
        Fact("Rows of play", [_rows_of_play(audit)]),
        Fact("Passed over", _passed_over(accounting)),
        Fact("Mispaid", _money(audit)),
        Fact("Still up", _still_up(audit)),
        Fact("Read as", _how_read(accounting)),
        Fact("Rounds", _rounds(accounting)),
        Fact("Ignored", _ignored(accounting)),
    ]
    return [fact for fact in facts if fact.lines]


def _rows_of_play(audit: Audit) -> str:
    in_doubt = audit.rows_in_doubt
    line = (
        f"{audit.rows:,}: {audit.settled:,} settled, {len(audit.impossible):,} impossible, "
        f"{len(audit.rejected) - in_doubt:,} unreadable"
    )
    return f"{line}, {in_doubt:,} in doubt" if in_doubt else line


def _still_up(audit: Audit) -> list[str]:
    """A line for each seat that has bets on the layout at the end."""
    lines = []
    for left in audit.still_up or ():
        where = [sentence(row_name(left.place))]
        if left.table:
            where.append(f"table {left.table}")
        if left.seat:
            where.append(f"seat {left.seat}")
        bets = [f"{audit.currency.amount(stake)} on {name}" for name, stake in left.stakes.items()]
        lines.append(f"{', '.join(where)}: {listing(bets)}")
    return lines


def _passed_over(accounting: Accounting) -> list[str]:
    """A line for each sheet, with the number of its rows that had each reason."""
    reasons_by_sheet: dict[str, list[str]] = {}
    for (sheet, why), rows in accounting.passed_over.items():
        reasons_by_sheet.setdefault(sheet, []).append(f"{counted(rows, 'row')} ({why})")
    lines = []
    for sheet, reasons in reasons_by_sheet.items():
        line = ", ".join(reasons)
        if sheet:
            line = f"Sheet {quoted(sheet)}: {line}"
        lines.append(line)
    return lines


def _money(audit: Audit) -> list[str]:
    if not audit.mispays:
        return []
    errors = [mispay.logged - mispay.correct for mispay in audit.mispays]
    over = _total("overpaid", (error for error in errors if error > 0), audit.currency)
    under = _total("underpaid", (-error for error in errors if error < 0), audit.currency)
    return [f"{over}, {under}"]


def _total(how: str, errors: Iterable[int], currency: Currency) -> str:
    amounts = list(errors)
    if not amounts:
        return f"{currency.amount(0)} {how}"
    return f"{currency.amount(sum(amounts))} {how} in {counted(len(amounts), 'row')}"


def _how_read(accounting: Accounting) -> list[str]:
    file = accounting.file
    if file.encoding is None or file.separator is None:
        return [_with_decimal_mark("An Excel workbook", accounting)]
    encoding = codecs.lookup(file.encoding).name
    name = _ENCODING_NAMES.get(encoding, encoding.upper())
    form = f"{name} text, split at {_SEPARATOR_NAMES[file.separator]}"
    lines = [_with_decimal_mark(form, accounting)]
    # Any bytes read as Windows-1252, so it is what a file in an unknown encoding is taken for.
    if encoding == _WINDOWS_1252 and not accounting.encoding_was_given:
        lines.append("If names look garbled, give the encoding, as in --encoding gbk")
    return lines


def _with_decimal_mark(form: str, accounting: Accounting) -> str:
    if accounting.decimal_mark is None:
        return f"{form}, with no decimal mark seen"
    return f"{form}, with {_DECIMAL_MARK_NAMES[accounting.decimal_mark]}"


def _rounds(accounting: Accounting) -> list[str]:
    if not accounting.rounds_told_apart_by:
        return []
    return [f"Told apart by {', '.join(accounting.rounds_told_apart_by)}"]


def _ignored(accounting: Accounting) -> list[str]:
    headings = accounting.ignored_columns
    if not headings:
        return []
    return [f"{counted(len(headings), 'column')}: {listing(map(quoted, headings))}"]
