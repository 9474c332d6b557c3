"""One pass through a log, with the accounts that every kind of audit keeps of it."""

from collections.abc import Iterator, Mapping
from pathlib import Path

from certification.audit.accounting import NotPlay
from certification.audit.cells.amounts import AmountReader
from certification.audit.findings import Audit
from certification.audit.headers.columns import Columns
from certification.audit.options import LogOptions
from certification.audit.reading.logs import LogSheet, read_log
from certification.audit.reading.unread_stakes import UnreadStakes
from certification.audit.rounds.round_numbers import RoundNumbers
from certification.audit.rounds.sections import section_named
from rules.basics.sheets.rows import Row
from rules.model.game import Game


class LogReading:
    """Gives an auditor the sheets of a log, and notes in its audit how they were read."""

    def __init__(
        self, audit: Audit, options: LogOptions, amounts: AmountReader, round_numbers: RoundNumbers
    ) -> None:
        # The headings whose meaning the user gave.
        self.named_headings = [heading for heading, _ in options.columns]
        # By the sheet's name.
        self.unread_stakes: dict[str, UnreadStakes] = {}
        self._audit = audit
        self._options = options
        self._amounts = amounts
        self._round_numbers = round_numbers
        # Each sheet's place in the log, by its name.
        self._sheet_order: dict[str, int] = {}

    def sheets(self, game: Game, path: Path) -> Iterator[LogSheet]:
        for sheet in read_log(game, path, self._options):
            self._audit.accounting.file = sheet.file
            self._amounts.separator = sheet.file.separator
            self._sheet_order[sheet.name] = len(self._sheet_order)
            yield sheet

    def start_sheet(self, sheet_name: str, columns: Columns) -> None:
        """Gets ready for the rows under a header."""
        headings = {name: columns.header[column] for name, column in columns.details.items()}
        self._round_numbers.start_sheet(headings)
        self.unread_stakes[sheet_name] = UnreadStakes(columns, self.named_headings)

    def pass_over(self, sheet_name: str, row: Row) -> Mapping[str, str]:
        """Counts a row that is not play. Gives any details that it names for the rows below."""
        self._audit.accounting.passed_over[sheet_name, row.passed_over] += 1
        if row.passed_over not in (NotPlay.TITLE, NotPlay.NOTE):
            return {}
        section = section_named(row.cells)
        self._round_numbers.start_section(section)
        return section

    def check_currencies(self) -> None:
        self._amounts.check_currencies()
        self._audit.foreign_amount = self._amounts.foreign_amount

    def refuse_unread_stakes(self, path: Path) -> None:
        for sheet_name, unread_stakes in self.unread_stakes.items():
            where = f"{path}, {sheet_name}" if sheet_name else str(path)
            unread_stakes.refuse_any(where)

    def finish(self) -> None:
        """Completes the account of how the log was read, and puts the findings in its order."""
        audit = self._audit
        self._round_numbers.account_in(audit.accounting)
        audit.accounting.decimal_mark = self._amounts.decimal_mark
        audit.accounting.encoding_was_given = self._options.encoding is not None
        # A seat or a roll with several rows is settled after rows that stand below its first.
        for findings in (audit.mispays, audit.impossible, audit.rejected, audit.wrong_settings):
            findings.sort(key=lambda found: (self._sheet_order[found.place.sheet], found.place.row))
