"""Workbooks with a sheet that is to be left out, and with times at midnight."""

from datetime import datetime

import pytest
from openpyxl import Workbook

SPINS = [["round", "spin", "red", "net"], [1, 1, 10, 10]]
SUMMARY = [["Tisch", "Coups", "Drop"], [4, 120, 5000]]
SUMMARY_WITH_KNOWN_HEADINGS = [["Table", "Date", "Drop", "Net"], [4, 120, 5000, 300]]


@pytest.fixture
def audit(run):
    def audit(sheets, *options):
        book = Workbook()
        book.remove(book.active)
        for name, rows in sheets.items():
            sheet = book.create_sheet(name)
            for row in rows:
                sheet.append(row)
        book.save("log.xlsx")
        return run("audit", "roulette-single-zero", "log.xlsx", *options)

    return audit


@pytest.mark.parametrize("summary", [SUMMARY, SUMMARY_WITH_KNOWN_HEADINGS])
def test_the_option_that_a_summary_sheet_is_shown_passes_it_over(audit, summary):
    sheets = {"Spins": SPINS, "Day sums": summary}
    failed = audit(sheets)
    assert failed.status == 1
    assert 'add --ignore-sheet "Day sums"' in failed.words

    passed = audit(sheets, "--ignore-sheet", "Day sums", "--format", "json").json
    assert passed["passed"]
    left_out = {"sheet": "Day sums", "rows": 2, "why": "left out with --ignore-sheet"}
    assert left_out in passed["passed_over"]


def test_a_pass_does_not_vouch_for_an_ignored_sheet(audit):
    result = audit({"Mon": SPINS, "Tue": [*SPINS, [2, 1, 10, 500]]}, "--ignore-sheet", "tue")
    assert result.out.startswith("PASSED: on the sheets that were read, every row was paid")
    assert 'Not checked The sheets: --ignore-sheet leaves out "Tue"' in result.words


@pytest.mark.parametrize(
    ("sheets", "ignored", "cause"),
    [
        (["Mon", "Tue"], ["Wed"], '"Wed" is not a sheet of the log'),
        (["Mon", "Tue"], ["Mon", "Tue"], "leaves out every sheet"),
        (["Mon"], ["Mon"], "has only one sheet"),
    ],
)
def test_sheets_that_cannot_be_ignored_are_refused(audit, sheets, ignored, cause):
    result = audit(dict.fromkeys(sheets, SPINS), *(f"--ignore-sheet={name}" for name in ignored))
    assert result.status == 2
    assert cause in result.err


def timed(*rows):
    return {"Spins": [["time", *SPINS[0]], *rows]}


def test_a_round_at_midnight_is_not_the_afternoons_round_of_that_number(audit):
    log = timed([datetime(2026, 3, 5), 7, 1, 10, 10], [datetime(2026, 3, 5, 14), 7, 2, 10, -10])
    assert audit(log).status == 0


def test_a_round_that_runs_into_midnight_has_one_spin(audit):
    log = timed([datetime(2026, 3, 4, 23, 59), 7, 1, 10, 10], [datetime(2026, 3, 5), 7, 2, 10, -10])
    assert audit(log).out.startswith("FAILED: 1 impossible deal.")
