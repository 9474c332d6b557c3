"""Letting phones in, releasing names, and starting and ending exams."""

import pytest

from tests.web.instructor.lessons import EXAM, POKER, drill, sit
from trainer.quiz.plans import plan_exam
from trainer.quiz.quiz import Quiz
from trainer.records.identity import Trainee


def waiting_ids(instructor):
    return [request["id"] for request in instructor.view()["waiting"]]


def test_letting_one_in_leaves_the_others_waiting(lesson, instructor):
    first = lesson.phone("Sam")
    lesson.phone("Ana")
    second = lesson.phone("Sam")
    lesson.clock.advance(1)
    other = lesson.phone("Ana")
    request = instructor.view()["waiting"][0]
    assert "signs out the phone" in request["note"]
    assert instructor.post("let-in", ids=[request["id"]]).json["done"] == ["Let in Sam."]
    assert second.call("state")["screen"] == "home"
    assert first.call("state")["screen"] == "name"
    assert other.call("state")["screen"] == "waiting"


def test_letting_all_in_does_not_choose_between_rivals_or_take_latecomers(lesson, instructor):
    for name in ("Sam", "Ana", "Lee"):
        lesson.phone(name)
    rivals = [lesson.phone("Sam"), lesson.phone("Sam")]
    ana = lesson.phone("Ana")
    shown = waiting_ids(instructor)
    late = lesson.phone("Lee")
    outcome = instructor.post("let-in", ids=shown).json
    assert outcome["problems"] == ["More than one phone asks to be Sam. Let in only one of them."]
    assert ana.call("state")["screen"] == "home"
    for phone in (*rivals, late):
        assert phone.call("state")["screen"] == "waiting"


def test_a_refused_phone_cannot_then_be_let_in(lesson, instructor):
    lesson.phone("Sam")
    second = lesson.phone("Sam")
    (request,) = waiting_ids(instructor)
    instructor.post("refuse", id=request)
    outcome = instructor.post("let-in", ids=[request]).json
    assert outcome == {"done": [], "problems": ["1 phone had stopped waiting."]}
    assert second.call("state")["screen"] == "name"


def test_releasing_a_name_signs_its_phone_out_and_keeps_its_records(lesson, instructor):
    phone = lesson.phone("Sam")
    drill(lesson, phone, True)
    instructor.post("release", id=instructor.row("Sam")["id"])
    assert phone.call("state")["screen"] == "name"
    assert instructor.view()["phones"] == []
    assert instructor.get("api/roster").json["rows"][0]["cells"][0] == {"text": "1"}


def test_an_exam_goes_to_the_chosen_and_is_followed_to_its_result(lesson, instructor):
    sam, ana = lesson.phone("Sam"), lesson.phone("Ana")
    assert instructor.set_exam("Sam")["done"] == ["The exam is ready for 1 trainee."]
    assert ana.call("state")["screen"] == "home"
    assert instructor.row("Sam")["exam"]["state"] == "not begun"
    sit(lesson, sam, True, False)
    lesson.clock.advance(90)
    assert instructor.row("Sam")["doing"] == "Exam, 8:30 left"
    assert instructor.row("Sam")["exam"]["text"] == "2 of 4 done"
    stamp = instructor.view()["results_stamp"]
    sit(lesson, sam, True, True)
    assert instructor.row("Sam")["exam"]["state"] == "passed"
    assert instructor.row("Sam")["exam"]["text"] == "3 of 4 right"
    assert instructor.view()["results_stamp"] != stamp


def test_a_second_exam_is_not_set_over_the_first_and_the_instructor_is_told(lesson, instructor):
    sam = lesson.phone("Sam")
    lesson.phone("Ana")
    instructor.set_exam("Sam")
    first = sam.call("state")["quiz"]
    outcome = instructor.set_exam("Sam", "Ana")
    assert outcome["done"] == ["The exam is ready for 1 trainee."]
    assert outcome["problems"][0].startswith("No exam was started for Sam.")
    assert sam.call("state")["quiz"] == first


@pytest.mark.slow
def test_an_exam_runs_out_while_its_phone_is_away(lesson, instructor):
    sam = lesson.phone("Sam")
    instructor.set_exam("Sam")
    sit(lesson, sam, True)
    lesson.clock.advance(601)
    assert instructor.row("Sam")["exam"]["state"] == "failed"


def test_an_exam_is_judged_though_its_phone_was_released(lesson, instructor, monkeypatch):
    monkeypatch.setattr("pitbook.web.desk.desk.save_result", lambda *_, **__: None)
    sam = lesson.phone("Sam")
    instructor.set_exam("Sam")
    sit(lesson, sam, True, True, True)
    instructor.post("release", id=instructor.row("Sam")["id"])
    lesson.clock.advance(601)
    instructor.view()
    (record,) = instructor.get("api/roster").json["records"]
    assert record["state"] == "passed"


def test_the_instructor_ends_an_exam(lesson, instructor):
    sam = lesson.phone("Sam")
    instructor.set_exam("Sam")
    row = instructor.row("Sam")
    instructor.post("end-exam", id=row["id"], exam=row["exam"]["id"])
    assert instructor.row("Sam")["exam"]["state"] == "abandoned"
    assert sam.call("home")["screen"] == "home"


def test_an_exam_that_was_cut_off_at_a_terminal_hides_no_later_one(lesson, instructor):
    sam = lesson.phone("Sam")
    room = lesson.room
    plan = plan_exam(room.games[POKER], Trainee.named("Sam"), room.blueprints[EXAM], 1)
    with room.records() as db:
        cut_off = Quiz.start(plan, db, lesson.clock())
    refusal = instructor.post("end-exam", id=instructor.row("Sam")["id"], exam=cut_off.id)
    assert refusal.json["error"] == "Sam is not sitting that exam on a phone."
    lesson.clock.advance(60)
    instructor.set_exam("Sam")
    sam.call("leave", quiz=sam.call("state")["quiz"])
    assert instructor.row("Sam")["exam"]["state"] == "abandoned"


@pytest.mark.parametrize(
    ("action", "details", "cause"),
    [
        ("exam", {"ids": [], "game": POKER, "blueprint": EXAM}, "one or more"),
        ("exam", {"ids": "sam", "game": POKER, "blueprint": EXAM}, "list"),
        ("exam", {"ids": ["sam"], "game": "craps", "blueprint": EXAM}, "a game of this class"),
        ("exam", {"ids": ["sam"], "game": POKER, "blueprint": "short.yaml"}, "an exam of this"),
        ("let-in", {"ids": [["a"]]}, "list"),
        ("release", {"id": 3}, "as text"),
        ("release", {"id": "nobody"}, "no longer signed in"),
        ("end-exam", {"id": "sam", "exam": "none"}, "not sitting"),
    ],
)
def test_a_bad_request_is_refused_with_its_cause(lesson, instructor, action, details, cause):
    sam = lesson.phone("Sam")
    response = instructor.post(action, **details)
    assert response.status_code == 400
    assert cause in response.json["error"]
    assert sam.call("state")["screen"] == "home"


@pytest.mark.parametrize(
    ("body", "kind", "status"),
    [
        pytest.param("[" * 60_000, "application/json", 400, id="deep"),
        pytest.param("[]", "application/json", 400, id="a list"),
        pytest.param("id=sam", "application/x-www-form-urlencoded", 415, id="a form"),
    ],
)
def test_a_body_that_is_no_json_object_is_refused_as_a_phones_is(instructor, body, kind, status):
    response = instructor.browser.post("/instructor/api/release", data=body, content_type=kind)
    assert response.status_code == status
