"""The roster, its exports, and the exams' records."""

from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from pathlib import Path

import pytest
from openpyxl import load_workbook
from pypdf import PdfReader

from documents.letterhead import Letterhead
from pitbook.home import exams_folder
from pitbook.web.instructor import downloads, results
from tests.support import pdf_text
from tests.web.instructor.lessons import EXAM, HOSTILE, POKER, Instructor, drill, short_exam, sit


@pytest.fixture
def examined(lesson, instructor):
    """Ana has passed, one with a hostile name has failed, and Sam is halfway."""
    phones = {name: lesson.phone(name) for name in ("Ana", HOSTILE, "Sam")}
    instructor.set_exam(*phones)
    sit(lesson, phones["Ana"], True, True, True, True)
    sit(lesson, phones[HOSTILE], True, True, False, False)
    sit(lesson, phones["Sam"], True, True)
    return instructor


def cells_of(workbook):
    return {sheet.title: list(sheet.values) for sheet in load_workbook(workbook)}


def test_the_grid_tells_an_exam_under_way_from_an_abandoned_one(examined):
    roster = examined.get("api/roster").json
    assert roster["headers"][-1] == EXAM
    assert {row["name"]: row["cells"][-1] for row in roster["rows"]} == {
        "Ana": {"state": "passed", "text": "4 of 4"},
        HOSTILE: {"state": "failed", "text": "2 of 4"},
        "Sam": {"state": "under way", "text": ""},
    }
    assert [record["name"] for record in roster["records"]] == [HOSTILE, "Ana"]


def test_exports_call_an_exam_abandoned_only_once_it_is_left(lesson, instructor):
    def exported():
        return instructor.get("roster.csv").text, instructor.get("roster.json").text

    phone = lesson.phone("Sam")
    instructor.set_exam("Sam")
    screen = sit(lesson, phone, True)
    for text in exported():
        assert "under way" in text
        assert "abandoned" not in text
    phone.call("leave", quiz=screen["quiz"])
    for text in exported():
        assert "abandoned" in text
        assert "under way" not in text


@pytest.mark.slow
def test_each_export_is_what_the_command_gives(examined, run):
    assert examined.get("roster.json").json == run("roster", "--format", "json").json
    run("roster", POKER, "--export", "class.csv")
    assert examined.get("roster.csv", game=POKER).data == Path("class.csv").read_bytes()
    run("roster", "--export", "class.xlsx")
    assert cells_of(BytesIO(examined.get("roster.xlsx").data)) == cells_of("class.xlsx")


@pytest.mark.slow
def test_a_record_is_what_the_command_reprints(examined, run):
    attempt = examined.row("Ana")["exam"]["id"]
    run("records", "reprint", attempt, "ana.pdf")
    response = examined.get(f"records/{attempt}.pdf")
    assert pdf_text(BytesIO(response.data)) == pdf_text("ana.pdf")
    assert response.headers["Cache-Control"] == "no-store"
    under_way = examined.get(f"records/{examined.row('Sam')['exam']['id']}.pdf")
    assert "not over" in under_way.json["error"]


@pytest.mark.slow
def test_all_the_records_are_in_one_pdf_each_on_its_own_pages(examined):
    pdf = PdfReader(BytesIO(examined.get("records.pdf").data))
    pages = [page.extract_text() for page in pdf.pages]
    *failed, passed = pages
    assert "FAILED" in failed[0]
    assert all(HOSTILE in page and "Ana" not in page for page in failed)
    assert "PASSED" in passed
    assert HOSTILE not in passed
    assert passed.endswith("Page 1 of 1")


@pytest.mark.slow
def test_earlier_days_records_are_listed_when_asked_for(lesson, examined):
    with lesson.room.records() as db:
        db.execute("UPDATE verdicts SET ended = 1")
    assert examined.get("api/roster").json["records"] == []
    assert "no exams' records" in examined.get("records.pdf").json["error"]
    assert len(examined.get("api/roster", days="all").json["records"]) == 2


def test_the_roster_can_be_of_one_intake(instructor, run):
    Path("class.csv").write_text("Name,Intake\nAna Silva,March\nSam Lee,April\n")
    run("trainees", "import", "class.csv")
    roster = instructor.get("api/roster", intake="April").json
    assert roster["intakes"] == ["April", "March"]
    assert [row["name"] for row in roster["rows"]] == ["Sam Lee"]
    assert "Ana" not in instructor.get("roster.csv", intake="April").text


@pytest.mark.parametrize("query", [{"game": "craps"}, {"intake": "May"}, {"days": "some"}])
def test_an_unknown_filter_is_refused(instructor, query):
    (typed,) = query.values()
    assert typed in instructor.get("roster.csv", **query).json["error"]


@pytest.mark.parametrize(
    ("module", "slow_step", "path"),
    [
        (results, "roster", "api/roster"),
        (results, "roster", "roster.csv"),
        (downloads, "exam_result", "records.pdf"),
    ],
)
@pytest.mark.slow
def test_a_phone_is_served_during_slow_work(
    lesson, instructor, monkeypatch, module, slow_step, path
):
    sam, ana = lesson.phone("Sam"), lesson.phone("Ana")
    instructor.set_exam("Sam")
    sit(lesson, sam, True, True, True, True)
    original = getattr(module, slow_step)
    screens = []
    with ThreadPoolExecutor(1) as other_thread:

        def interrupted(*arguments):
            screens.append(other_thread.submit(drill, lesson, ana, True).result(timeout=30))
            return original(*arguments)

        monkeypatch.setattr(module, slow_step, interrupted)
        assert instructor.get(path).status_code == 200
    assert [screen["number"] for screen in screens] == [2]


def test_a_pdf_of_no_records_or_of_too_many_is_refused(lesson, instructor, monkeypatch):
    assert "no exams' records" in instructor.get("records.pdf").json["error"]
    phones = [lesson.phone("Ana"), lesson.phone("Sam")]
    instructor.set_exam("Ana", "Sam")
    for phone in phones:
        phone.call("leave", quiz=phone.call("state")["quiz"])
    monkeypatch.setattr(downloads, "MOST_RECORDS", 1)
    assert "one PDF holds at most 1." in instructor.get("records.pdf").json["error"]


@pytest.mark.slow
def test_all_that_the_class_prints_has_its_letterhead(classroom):
    lesson = classroom(POKER, exams=[short_exam()], letterhead=Letterhead("Harbour School"))
    instructor = Instructor(lesson)
    phone = lesson.phone("Ana")
    instructor.set_exam("Ana")
    sit(lesson, phone, True, True, True, True)
    [record] = instructor.get("api/roster").json["records"]
    for address in ("records.pdf", f"records/{record['id']}.pdf"):
        assert "Harbour School" in pdf_text(BytesIO(instructor.get(address).data))
    roster = load_workbook(BytesIO(instructor.get("roster.xlsx").data))
    assert "Harbour School" in roster["Class"].oddHeader.left.text
    lesson.restart()
    [saved] = exams_folder().glob("*.pdf")
    assert "Harbour School" in pdf_text(saved)
