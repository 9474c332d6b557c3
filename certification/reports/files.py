"""Writes a certification's report, in the format that the file's ending asks for."""

from datetime import date
from pathlib import Path

from certification.certify import Certification
from rules.basics.saving import write_whole

REPORT_SUFFIXES = (".html", ".pdf", ".xlsx", ".md")


def write_report(certification: Certification, path: Path, version: str, today: date) -> set[str]:
    """Writes the file, and gives the characters in it that no font has."""
    # Each format has heavy libraries of its own.
    if path.suffix.lower() == ".xlsx":
        from certification.reports.workbook.book import workbook
        from documents.sheets import render_xlsx

        write_whole(path, render_xlsx(workbook(certification)))
        return set()

    from certification.reports.document.report import report
    from documents.formats import render_as

    printed = render_as(report(certification, version, today), path.suffix)
    write_whole(path, printed.data)
    return printed.missing
