"""Writes a certification's report, in the format that the file's ending asks for."""

from pathlib import Path

from certification.certify import Certification
from certification.reports.particulars import Particulars
from documents.suffixes import DOCUMENT_SUFFIXES, WORKBOOK
from rules.basics.saving import write_whole

REPORT_SUFFIXES = (*DOCUMENT_SUFFIXES, WORKBOOK)


def write_report(certification: Certification, path: Path, particulars: Particulars) -> set[str]:
    """Writes the file, and gives the characters in it that no font has."""
    # Each format has heavy libraries of its own.
    if path.suffix.lower() == WORKBOOK:
        from certification.reports.workbook.book import workbook
        from documents.sheets import render_xlsx

        sheets = workbook(certification, particulars)
        write_whole(path, render_xlsx(sheets, particulars.letterhead))
        return set()

    from certification.reports.document.report import report
    from documents.formats import render_as

    printed = render_as(report(certification, particulars), path.suffix, particulars.letterhead)
    write_whole(path, printed.data)
    return printed.missing
