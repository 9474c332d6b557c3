"""What the instructor sees of the class, and who may see it."""

from io import BytesIO

import segno

from tests.web.instructor.lessons import HOSTILE, drill

DAY = 86_400


def test_every_route_is_behind_the_guard(lesson):
    phone = lesson.phone("Sam")
    rules = [rule for rule in lesson.site.app.url_map.iter_rules() if "instructor" in rule.endpoint]
    assert rules
    for rule in rules:
        _, path = rule.build({"action": "release", "ending": "csv", "attempt_id": "a"}, False)
        method = "POST" if "POST" in rule.methods else "GET"
        assert phone.open(path, method=method).status_code == 403, path


def test_the_qr_code_is_the_link_that_joins(lesson, instructor):
    expected = BytesIO()
    code = segno.make_qr(lesson.join_url, error="M")
    code.save(expected, kind="svg", light="white", omitsize=True)
    assert instructor.get("qr.svg").data == expected.getvalue()


def test_the_projector_shows_how_to_join_and_nothing_private(lesson, instructor):
    lesson.phone("Samira")
    page = instructor.get("projector").text
    assert lesson.room.address in page
    assert lesson.room.short_code in page
    assert "Samira" not in page
    assert "/enter/" not in page


def test_help_is_shown_until_a_phone_gets_through(lesson, instructor):
    assert instructor.view()["needs_help"]
    lesson.phone("Sam")
    assert not instructor.view()["needs_help"]


def test_a_phone_from_an_earlier_run_has_not_got_through(lesson, instructor):
    phone = lesson.phone("Sam")
    lesson.clock.advance(60)
    lesson.restart()
    assert instructor.view()["needs_help"]
    phone.call("state")
    assert not instructor.view()["needs_help"]


def test_the_help_fits_how_the_server_listens(lesson, instructor):
    assert "--host 0.0.0.0" in instructor.get("").text
    lesson.room.is_loopback = False
    lesson.room.other_addresses = ["http://192.0.2.7:8000"]
    page = instructor.get("").text
    assert "--host 0.0.0.0" not in page
    assert "firewall" in page
    assert "http://192.0.2.7:8000" in page


def test_each_trainee_has_what_they_are_on_and_their_score(lesson, instructor):
    drill(lesson, lesson.phone("Sam"), True, False, True, True)
    lesson.phone(HOSTILE)
    sam = instructor.row("Sam")
    assert sam["doing"] == "Drill, 5 of 20"
    assert sam["game"] == "Three Card Poker"
    assert sam["score"] == {"text": "3 of 4 (75%)", "share": 75}
    assert instructor.row(HOSTILE)["score"] is None
    assert instructor.view()["summary"] == "2 trainees signed in. 4 answers today, 75% right."


def test_a_silent_phone_is_away_until_it_speaks(lesson, instructor):
    phone = lesson.phone("Sam")
    lesson.clock.advance(5 * 60)
    assert instructor.row("Sam")["seen"] == "5 min ago"
    assert instructor.row("Sam")["is_away"]
    phone.call("state")
    assert instructor.row("Sam")["seen"] == "just now"
    assert not instructor.row("Sam")["is_away"]


def test_mistakes_are_counted_by_times_and_trainees_and_for_today_alone(lesson, instructor):
    drill(lesson, lesson.phone("Sam"), False, False, False)
    drill(lesson, lesson.phone("Ana"), False)
    with lesson.room.records() as db:
        db.execute("UPDATE answers SET mistake = iif(number = 3, 'push-paid', 'wrong-line')")
    assert instructor.view()["mistakes"] == [
        {"title": "Paying the wrong odds", "text": "3 times, by 2 trainees", "share": 100},
        {"title": "Paying a push", "text": "1 time, by 1 trainee", "share": 33},
    ]
    with lesson.room.records() as db:
        db.execute("UPDATE answers SET at = at - ? WHERE number > 1", [2000 * DAY])
    (mistake,) = instructor.view()["mistakes"]
    assert mistake["text"] == "2 times, by 2 trainees"
    assert instructor.row("Sam")["score"]["text"] == "0 of 1 (0%)"


def test_a_poll_writes_nothing_and_scans_no_old_answers(lesson, instructor):
    drill(lesson, lesson.phone("Sam"), True)
    statements = []
    with lesson.room.records() as db:
        changes = db.total_changes
        db.set_trace_callback(statements.append)
        instructor.view()
        db.set_trace_callback(None)
        assert db.total_changes == changes
        queries = [text for text in statements if text.lstrip().startswith("SELECT")]
        steps = [row[-1] for query in queries for row in db.execute(f"EXPLAIN QUERY PLAN {query}")]
    assert any(step.startswith("SEARCH answers") for step in steps)
    assert not any(step.startswith(("SCAN answers", "SCAN sittings")) for step in steps)
