"""The `trainees` commands and the roster, as an instructor uses them."""

import csv
from dataclasses import replace
from pathlib import Path

import pytest
from openpyxl import Workbook, load_workbook
from pypdf import PdfReader

from pitbook.home import records_file
from rules.loading.loader import load_game
from tests.support import POKER
from tests.trainer.quizzes import NOON, answer, exam
from trainer.quiz.quiz import Quiz
from trainer.records.database import open_records
from trainer.records.people.directory import trainee_for

JSON = ("--format", "json")
LIST = "Name,Staff number,Intake\nSam Lee,00417,March\nZoë Park,00052,April\n"
CLASS = [("Sam Lee", "00417", "March"), ("Zoë Park", "00052", "April")]


@pytest.fixture
def enrol(run):
    def enrol(text, *options, encoding="utf-8"):
        Path("class.csv").write_bytes(text.encode(encoding))
        return run("trainees", "import", "class.csv", *options, *JSON)

    return enrol


@pytest.fixture
def listed(run):
    def listed(*options):
        people = run("trainees", "list", *options, *JSON).json["trainees"]
        return [(each["name"], each["staff_number"], each["intake"]) for each in people]

    return listed


def outcomes(result):
    return [row["outcome"] for row in result.json["rows"]]


def sit(who, name, marks, game=POKER, now=NOON):
    plan = exam(game, name=name, questions=len(marks), skills={"payout": len(marks)})
    with open_records(records_file()) as db:
        quiz = Quiz.start(replace(plan, trainee=trainee_for(db, who)), db, now)
        answer(quiz, *[mark == "+" for mark in marks], now=now)


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (LIST, "utf-8-sig"),
        (LIST.replace(",", "\t"), "utf-16"),
        ("Spring school\r\n\r\n" + LIST.replace(",", ";") + "Total;2\n", "cp1252"),
        (
            "Staff No.|Last name|First name|Cohort\n00417|Lee|Sam|March\n00052|Park|Zoë|April",
            "utf-8",
        ),
        ('Name,ID,Intake\n"Lee, Sam",\'00417,March\n"Park, Zoë",="00052",April', "utf-8"),
        ("Surname, Given;Staff #;Intake\nLee, Sam;00417;March\nPark, Zoë;00052;April", "utf-8"),
        ("Surname, Given,Staff #,Intake\nLee, Sam,00417,March\nPark, Zoë,00052,April", "utf-8"),
    ],
)
def test_a_list_is_read_however_it_was_saved(enrol, listed, text, encoding):
    result = enrol(text, encoding=encoding)
    assert result.status == 0
    assert len(result.json["rows"]) == len([line for line in text.splitlines() if line])
    assert listed() == CLASS


def test_a_workbook_keeps_the_zeros_that_it_shows(run, listed):
    book = Workbook()
    for row in [
        ["Dealers"],
        ["Name", "Staff number", "Intake"],
        ["Sam Lee", 417, "March"],
        CLASS[1],
    ]:
        book.active.append(row)
    book.active["B3"].number_format = "00000"
    book.create_sheet("Notes").append(["Bring a pen"])
    book.save("class.xlsx")
    result = run("trainees", "import", "class.xlsx", *JSON)
    assert outcomes(result) == ["passed over", "passed over", "added", "added", "passed over"]
    assert listed() == CLASS


@pytest.mark.parametrize("again", [LIST, LIST.replace(",00", ","), "Name\nSAM LEE\nZoë Park"])
def test_importing_again_doubles_nothing(enrol, listed, again):
    enrol(LIST)
    assert enrol(again).json["unchanged"] == 2
    assert listed() == CLASS


def test_an_earlier_list_does_not_undo_a_rename(run, enrol, listed):
    enrol(LIST)
    assert run("trainees", "rename", "00417", "Sam Fox", "--intake", "May").status == 0
    assert listed("--intake", "may") == [("Sam Fox", "00417", "May")]
    assert enrol(LIST).status == 0
    assert listed()[0][0] == "Sam Fox"


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ("Al,\nal,", "The same name is in row 2"),
        ("Al,1\nBo,1", "given to another name in row 2"),
        ("Al,1\n,2", "no name"),
        ("Al,1\nLee, Bo,2", "more cells"),
        ("Al,1\nBo,1.2E+11", "has cut its staff number"),
        ("Al,1\nBo,00417", "on record for Sam Lee"),
        ("Al,1\nSam Lee,", "in intake March"),
    ],
)
def test_a_row_in_doubt_is_refused_and_the_rest_go_in(enrol, rows, cause):
    enrol(LIST)
    result = enrol(f"Name,Staff number\n{rows}", "--intake", "May")
    assert result.status == 1
    assert outcomes(result) == ["passed over", "added", "refused"]
    assert cause in result.json["rows"][-1]["note"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Sam,1", "no column of names"),
        ("Surname\nLee", "half of a name"),
        ("Name,name", "both"),
        ("Name", "no trainees"),
    ],
)
def test_a_list_whose_columns_are_in_doubt_is_refused(enrol, text, cause):
    result = enrol(text)
    assert result.status == 2
    assert cause in result.err


def test_either_apostrophe_finds_a_listed_name(run, enrol):
    enrol("Name\nAl O\u2019Hara")
    for typed in ("al o'hara", "Al O\u2019Hara"):
        assert run("progress", "--trainee", typed, *JSON).json["trainee"] == "Al O'Hara"


def test_namesakes_are_told_apart_by_staff_number(run, enrol):
    enrol("Name,Staff number\nSam Lee,01\nSam Lee,02")
    drill = ("drill", "three-card-poker", "--kind", "payout", "--count", 1, "--trainee")
    assert "01 or 02" in run(*drill, "Sam Lee").err
    assert run(*drill, "02", answers=["1"]).status == 0
    assert run("progress", "--trainee", "02", *JSON).json["answers"] == 1
    assert [each["answers"] for each in run("roster", *JSON).json["trainees"]] == [0, 1]


@pytest.mark.slow
def test_erasing_asks_first_and_takes_the_results_on_each_pc(run, write, home, monkeypatch, listed):
    blueprint = write("skills: {payout: 1}")
    for who in ("Sam", "Al"):
        run("exam", "three-card-poker", "--trainee", who, "--blueprint", blueprint, answers=["1"])
    run("records", "export", "old.pitbook")
    assert run("trainees", "erase", "Sam").status == 2
    assert run("trainees", "erase", "Sam", answers=["no"]).status == 2
    assert len(list(home.glob("exams/*"))) == 2
    assert len(run("trainees", "erase", "Sam", *JSON, answers=["yes"]).json["files"]) == 1
    assert "Left out 1 answer" in run("records", "merge", "old.pitbook").out
    assert listed() == [("Al", None, None)]

    with monkeypatch.context() as patch:
        patch.setenv("PITBOOK_HOME", "other")
        run("records", "merge", "old.pitbook")
        run("trainees", "erase", "Al", "--yes")
        run("records", "export", "new.pitbook")
    run("records", "merge", "new.pitbook")
    assert listed() == []
    assert list(home.glob("exams/*")) == []


def test_a_result_shows_the_staff_number(run, enrol):
    enrol(LIST)
    sit("Sam Lee", "Final", "+")
    attempt = run("roster", *JSON).json["trainees"][0]["exams"][0]["attempt"]
    run("records", "reprint", attempt, "sam.pdf")
    assert "00417" in PdfReader("sam.pdf").pages[0].extract_text()


def test_a_failed_final_is_not_hidden_by_a_warm_up(run, enrol):
    enrol(LIST)
    sit("00417", "Final", "+---")
    sit("00417", "Warm-up", "+", now=NOON + 1)
    sam, zoe = run("roster", *JSON, "--export", "roster.csv").json["trainees"]
    results = [(each["name"], each["score"], each["passed"]) for each in sam["exams"]]
    assert results == [("Final", "1/4", False), ("Warm-up", "1", True)]
    assert zoe["last_seen"] is None
    assert "Sam Lee (00417) failed 1/4 passed 1/1" in run("roster").words
    row = next(csv.DictReader(Path("roster.csv").read_text("utf-8-sig").splitlines()))
    assert (row["Final"], row["Final %"]) == ("failed", "25.0")
    assert (row["Warm-up"], row["Warm-up %"]) == ("passed", "100.0")
    assert row["Passes"].endswith("Warm-up")
    run("roster", "--intake", "march", "--export", "roster.xlsx")
    results = list(load_workbook("roster.xlsx")["Results"].values)[1:]
    assert results == [("Sam Lee", "00417", "March", "failed", 25, "passed", 100)]
    assert 'Did you mean "March"' in run("roster", "--intake", "Marc").err


def test_those_who_passed_on_the_replaced_table_are_due_for_a_retest(run, write):
    pays = "paytables: {pair-plus: {flush: %s to 1}}"
    today = load_game(write(f"extends: three-card-poker\nname: Today\n{pays % 3}", "today.yaml"))
    promotion = load_game(write(f"extends: today.yaml\nname: Promo\n{pays % 5}", "promotion.yaml"))
    for who, marks in (("Al", "+"), ("Bo", "+"), ("Cy", "-")):
        sit(who, "Final", marks, today)
    sit("Al", "Warm-up", "+", promotion, NOON + 1)
    sit("Bo", "Final", "+", promotion, NOON + 1)
    roster = run("roster", "promotion.yaml", *JSON).json
    assert [each["name"] for each in roster["retests"]] == ["Al"]
    assert roster["trainees"][0]["exams"][0]["rules"] == "rules changed"
    assert "Due for a retest" in run("roster", "promotion.yaml").out
    assert run("roster", "today.yaml", *JSON).json["retests"] == []
