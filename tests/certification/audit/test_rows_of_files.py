"""Every row of a log's file is play, unreadable, or passed over with a reason."""

import re
from datetime import date, datetime, time
from pathlib import Path
from random import Random
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
import xlsxwriter
from openpyxl import Workbook

import pitbook
from certification.audit.accounting import FileForm
from certification.audit.auditor import audit_log
from certification.audit.options import LogOptions
from certification.audit.reading.logs import read_log
from rules.basics.errors import InputError

WHEEL, CARDS = "roulette-double-zero", "three-card-poker"
SPINS = "round,spin,red,net\n1,1,10,10\n"
HEADER = "round,staff,seat,player cards,dealer cards,choice,ante,pair-plus,net"
HAND = "1,A,1,7s 7h 7d,Qs 4h 2d,play,10,10,360"
HANDS = f"{HEADER}\n{HAND}\n"
LOGS = {WHEEL: SPINS, CARDS: HANDS}
SHEET = "xl/worksheets/sheet1.xml"


def saved(text, encoding="utf-8"):
    Path("log.csv").write_bytes(text.encode(encoding))
    return Path("log.csv")


def workbook(**sheets):
    book = Workbook()
    book.remove(book.active)
    for name, text in sheets.items():
        sheet = book.create_sheet(name)
        for line in text.splitlines():
            sheet.append(
                [int(cell) if cell.isdigit() else cell or None for cell in line.split(",")]
            )
    return book


def stored(book):
    book.save("log.xlsx")
    return Path("log.xlsx")


def rewritten(path, change):
    """The same workbook, with the XML of each part changed."""
    with ZipFile(path) as archive:
        parts = {name: archive.read(name).decode() for name in archive.namelist()}
    with ZipFile(path, "w", ZIP_DEFLATED) as archive:
        for name, xml in parts.items():
            archive.writestr(name, change(name, xml))
    return path


def rows(game, path, encoding=None):
    sheets = read_log(pitbook.load(game), path, LogOptions(encoding=encoding))
    return [row for sheet in sheets for row in sheet.rows]


def kinds(game, path):
    return [row.passed_over or ("fault" if row.fault else "play") for row in rows(game, path)]


def audited(game, path):
    return audit_log(pitbook.load(game), path)


def rejected(audit):
    return [(problem.place.sheet, problem.place.row) for problem in audit.rejected]


def test_every_row_has_its_reason_and_the_counts_add_up():
    lines = {
        "Harbour Casino: table 4 on 2026-03-04": "title",
        "": "blank",
        HEADER: "header",
        HAND: "play",
        HEADER.upper() + ",": "repeated header",
        "Total,,,,,,10,10,360": "totals row",
        "Page 1 of 3": "note or footer",
        "Signed:,J Smith,,Checked:,A Lee": "note or footer",
    }
    path = saved("\n".join(lines))
    assert kinds(CARDS, path) == list(lines.values())
    audit = audited(CARDS, path)
    assert audit.passed
    assert audit.rows + audit.accounting.passed_over.total() == len(lines)


@pytest.mark.parametrize(
    ("game", "line"),
    [
        (WHEEL, "1,2,10,500"),
        (WHEEL, "R1,2,ten,lots"),
        (WHEEL, "1;2;10;500"),
        (WHEEL, "1,17"),
        (WHEEL, "Round 7 spin 17 red 10 paid 500"),
        (CARDS, HAND),
        (CARDS, "late hand,7s7h7d"),
        (CARDS, "S7,H7,D7"),
        (CARDS, "ace of spades,two of hearts"),
        (CARDS, "x,9 K,Q 2"),
    ],
)
def test_play_above_the_header_is_unreadable(game, line):
    audit = audited(game, saved(f"{line}\n{LOGS[game]}"))
    assert rejected(audit) == [("", 1)]


@pytest.mark.parametrize("game", LOGS)
@pytest.mark.parametrize(
    "title", ["Cash as at 04/03/2026 21:15", "Table,4,Date,2026-03-04", "Pit 2 table 4 shift 3"]
)
def test_a_title_is_not_play(game, title):
    assert kinds(game, saved(f"{title}\n{LOGS[game]}")) == ["title", "header", "play"]


@pytest.mark.parametrize(
    "line", ["Total,,10,10", "GRAND TOTAL:,,10,10", "Table 4 subtotal,-,10,10", "合计,,10,10"]
)
def test_a_totals_row_is_passed_over(line):
    assert kinds(WHEEL, saved(SPINS + line))[-1] == "totals row"


@pytest.mark.parametrize(
    "line",
    [
        "Total,2,10,500",
        "Total;2;10;500",
        "Total,,,,2,10,500",
        "2,Total,10,500",
        "see slip,,,500",
        "R2,void,,",
        "No,Pocket,Noir,Gain",
    ],
)
def test_a_footer_that_might_be_play_fails_the_audit(line):
    assert rejected(audited(WHEEL, saved(SPINS + line))) == [("", 3)]


def test_a_bet_on_a_total_is_not_a_totals_row():
    path = saved("round,roll,bets,net\n1,1 2 3,small=10,10\n,,total 10=5,500\n")
    assert kinds("sic-bo", path) == ["header", "play", "play"]


@pytest.mark.parametrize(
    "lines",
    [
        '1,1,10,10,"late bet\n2,2,10,500\n3,3,10,900\n',
        '1,1,10,10,"late bet\n2,2,10,500\n3,3,10,10,6" chip\n',
    ],
    ids=["never closed", "closed by chance"],
)
def test_each_row_inside_an_open_quote_is_named(lines):
    audit = audited(WHEEL, saved(f"round,spin,red,net,note\n{lines}"))
    assert rejected(audit) == [("", 2), ("", 3), ("", 4)]
    assert "lines 2 to 4" in audit.rejected[0].why


def test_a_note_of_two_lines_is_one_row():
    path = saved('round,spin,red,net,note\n1,1,10,10,"late bet,\nallowed, at 21:15"\n')
    assert kinds(WHEEL, path) == ["header", "play"]


@pytest.mark.parametrize(
    "other",
    [
        "round,number,red,win\n1,2,10,500",
        "a,b,c,d\n1,2,10,500",
        "\n1,2,10,500",
        "round,spin,rouge,gain\none,two,ten,lots",
    ],
)
def test_play_on_a_sheet_that_cannot_be_read_is_named(other):
    audit = audited(WHEEL, stored(workbook(Mon=SPINS, Tue=other)))
    assert rejected(audit) == [("Tue", 2)]


def test_play_under_a_header_that_is_too_far_down_is_named():
    audit = audited(WHEEL, stored(workbook(Mon=SPINS, Tue="note\n" * 60 + SPINS)))
    assert rejected(audit) == [("Tue", 62)]
    assert "first 50 rows" in audit.rejected[0].why


def test_a_summary_and_an_empty_sheet_are_passed_over():
    book = workbook(Summary="staff,table,net\nA,4,360", Empty="", Hands=HANDS)
    audit = audited(CARDS, stored(book))
    assert audit.passed
    assert audit.accounting.passed_over["Summary", "not play, on a sheet with no header"] == 2


def test_hidden_sheets_and_rows_are_read():
    book = workbook(Mon=SPINS + "2,2,10,500", Tue=SPINS + "2,2,10,500")
    book["Mon"].row_dimensions[3].hidden = True
    book["Tue"].sheet_state = "veryHidden"
    audit = audited(WHEEL, stored(book))
    assert [mispay.place[:2] for mispay in audit.mispays] == [("Mon", 3), ("Tue", 3)]


def mangled(lines, rng):
    """A log's lines after one of the things that people and spreadsheets do to them."""
    lines = list(lines)
    at = rng.randrange(len(lines))
    match rng.randrange(6):
        case 0:
            lines.insert(0, lines.pop(at))
        case 1:
            lines[at] += ',"late bet'
        case 2:
            lines[at] = re.sub(r"^\d?,?", "Total,", lines[at])
        case 3:
            lines[at] = lines[at].replace(",", rng.choice(";|\t "))
        case 4:
            lines[at] = "," * rng.randint(1, 9) + lines[at]
        case 5:
            lines.insert(at, rng.choice(["", "Page 2 of 3", "Total,,,10", lines[0]]))
    return lines


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "header", "rest", "right"),
    [(WHEEL, "round,spin,red,net", "1,10", 10), (CARDS, HEADER, HAND[2:-4], 360)],
    ids=["wheel", "cards"],
)
def test_a_mispay_never_passes_however_its_row_is_moved(game, header, rest, right):
    """This breaks the lines of a file, where test_mangled_logs.py changes its cells."""
    loaded = pitbook.load(game)
    for seed in range(300):
        rng = Random(seed)
        nets = rng.sample([right, right, right + 500], 3)
        lines = [header, *(f"{number},{rest},{net}" for number, net in enumerate(nets, 1))]
        for _ in range(rng.randint(1, 3)):
            lines = mangled(lines, rng)
        if rng.random() < 0.2:
            cut = rng.randrange(len(lines))
            path = stored(workbook(Mon="\n".join(lines[:cut]), Tue="\n".join(lines[cut:])))
        else:
            path = saved("\n".join(lines))
        try:
            passed = audit_log(loaded, path).passed
        except InputError:
            passed = False
        assert not passed, lines


def with_a_formula():
    with xlsxwriter.Workbook("log.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write_row("B3", ["round", "spin", "red", "net", "note"])
        sheet.write_row("B4", [1, 1, 10])
        sheet.write_formula("E4", "=D4*1", value=10)
        sheet.write_row("B5", [2, 1, 10, 10, "=1+1"])
    return Path("log.xlsx")


def test_a_stored_result_is_not_trusted_where_the_workbook_was_never_calculated():
    audit = audited(WHEEL, with_a_formula())
    assert rejected(audit) == [("", 4)]
    assert '"=D4*1", which was never worked out' in audit.rejected[0].why


def test_the_result_of_a_calculated_workbook_is_read():
    path = rewritten(with_a_formula(), lambda _, xml: xml.replace('fullCalcOnLoad="1"', ""))
    assert audited(WHEEL, path).passed


@pytest.mark.parametrize("line", ["2,1,#REF!,0", "#N/A,1,10,10", "=A2+1,=B2,=C2,=D2"])
def test_an_error_or_a_formula_is_not_a_blank(line):
    assert kinds(WHEEL, stored(workbook(Mon=SPINS + line))) == ["header", "play", "fault"]


def test_tags_may_have_a_prefix():
    def with_prefix(name, xml):
        if name != SHEET:
            return xml
        return xml.replace("<", "<x:").replace("<x:/", "</x:").replace("xmlns=", "xmlns:x=")

    path = rewritten(stored(workbook(Mon=SPINS + "2,1,#REF!,0")), with_prefix)
    assert kinds(WHEEL, path) == ["header", "play", "fault"]


def test_cells_may_have_no_address():
    def without_addresses(name, xml):
        return re.sub(r' r="\w+"', "", xml) if name == SHEET else xml

    assert audited(WHEEL, rewritten(stored(workbook(Mon=SPINS)), without_addresses)).passed
    with pytest.raises(InputError, match="in a cell with no address"):
        rows(WHEEL, rewritten(stored(workbook(Mon=SPINS + "2,1,#REF!,0")), without_addresses))


def merged(*ranges, second=",,2,9s 8d 3s,,fold,10,,-10"):
    book = workbook(Mon=HANDS + second)
    for cells in ranges:
        book["Mon"].merge_cells(cells)
    return stored(book)


def test_merged_details_and_shared_cards_belong_to_each_row():
    last = rows(CARDS, merged("A2:A3", "B2:B3", "E2:E3"))[-1]
    assert last.cells[:5] == ["1", "A", "2", "9s 8d 3s", "Qs 4h 2d"]


@pytest.mark.parametrize("cells", ["D2:D3", "G2:G3", "I2:I3"], ids=["hand", "stake", "net"])
def test_what_is_a_seats_own_cannot_be_merged(cells):
    assert kinds(CARDS, merged(cells)) == ["header", "fault", "fault"]


def test_a_row_may_be_merged_with_an_empty_one():
    assert audited(CARDS, merged("A2:A3", "I2:I3", second="")).passed


@pytest.mark.parametrize(
    ("value", "text"),
    [
        (datetime(2026, 3, 4, 21, 15), "2026-03-04 21:15:00"),
        (date(2026, 3, 4), "2026-03-04"),
        (time(21, 15), "21:15:00"),
    ],
)
def test_dates_and_times_are_iso_text(value, text):
    book = workbook(Mon="round,spin,red,net,time\n1,1,10,10")
    book["Mon"]["E2"] = value
    assert rows(WHEEL, stored(book))[-1].cells[4] == text


def test_a_named_encoding_is_used_and_stated():
    path = saved(HANDS.replace(",A,", ",陈大文,").replace(",", ";"), "gbk")
    audit = audit_log(pitbook.load(CARDS), path, options=LogOptions(encoding="gbk"))
    assert list(audit.staff) == ["陈大文"]
    assert audit.accounting.file == FileForm("gbk", ";")


@pytest.mark.parametrize(
    ("saved_as", "named", "cause"),
    [
        ("gbk", "klingon", '"klingon" is not a known encoding'),
        ("gbk", "zip", '"zip" is not a known encoding'),
        ("gbk", "utf-8", 'not text in the encoding "utf-8"'),
        ("utf-8-sig", "gbk", "is marked as UTF-8"),
        ("gbk", None, "--encoding gbk"),
    ],
)
def test_a_wrong_encoding_is_refused(saved_as, named, cause):
    with pytest.raises(InputError, match=cause):
        rows(CARDS, saved(HANDS.replace(",A,", ",張丂,"), saved_as), named)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("x," * 5_000 + "\n" + SPINS, "row 1 is wider than the limit of 1,000 columns"),
        ("(" * 100_000 + "\n" + SPINS, "row 1 has a cell that is longer than the limit"),
        (SPINS + "9" * 200_000, "row 3 has a cell that is longer than the limit"),
    ],
    ids=["wide", "brackets", "huge cell"],
)
def test_text_past_a_limit_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        rows(WHEEL, saved(text))


@pytest.mark.parametrize(
    ("cell", "cause"), [("XFD1048576", "1,000 columns"), ("Z1048576", "20,000,000 cells")]
)
def test_a_sheet_past_a_limit_is_refused(cell, cause):
    book = workbook(Mon=SPINS)
    book["Mon"][cell] = 1
    with pytest.raises(InputError, match=cause):
        rows(WHEEL, stored(book))


def test_a_workbook_that_expands_enormously_is_refused():
    def padded(name, xml):
        return xml + " " * 21_000_000 if name == SHEET else xml

    with pytest.raises(InputError, match="200 times its size"):
        rows(WHEEL, rewritten(stored(workbook(Mon=SPINS)), padded))


def test_a_sheet_that_is_cut_short_is_refused():
    def cut(name, xml):
        return xml.partition('<row r="3"')[0] if name == SHEET else xml

    with pytest.raises(InputError, match="cannot be read as a workbook"):
        rows(WHEEL, rewritten(stored(workbook(Mon=SPINS + "2,2,10,500")), cut))
