"""Only a phone with the class's token or its short code gets in, and only as one trainee."""

import base64
from urllib.parse import urlsplit

import pytest

from pitbook.home import records_file
from pitbook.web import room
from pitbook.web.server.phones import COOKIE
from trainer.records.database import open_records
from trainer.records.identity import Trainee

DAY = 86_400


def wrong_code(classroom):
    return f"{(int(classroom.room.keys.short_code) + 1) % 10**8:08}"


def drill(phone, request="first"):
    return phone.call("start", game="three-card-poker", mode="drill", request=request)


def test_the_qr_code_leads_to_a_name_and_then_home(classroom):
    school = classroom()
    phone = school.stranger()
    response = phone.get(urlsplit(school.join_url).path)
    assert response.location == "/"
    assert "HttpOnly" in response.headers["Set-Cookie"]
    assert "SameSite=Lax" in response.headers["Set-Cookie"]
    assert phone.call("state")["screen"] == "name"
    assert phone.call("name", name="Sam")["screen"] == "home"


def test_the_token_has_128_bits_and_is_new_for_a_new_class(classroom):
    school = classroom()
    token = school.room.keys.token
    assert len(base64.urlsafe_b64decode(token + "==")) == 16
    school.clock.advance(15 * DAY)
    school.restart()
    assert school.room.keys.token != token


@pytest.mark.parametrize("action", ["state", "name", "home", "start", "progress", "sign-out"])
def test_a_stranger_is_only_ever_asked_for_the_code(classroom, action):
    school = classroom()
    assert school.stranger().call(action, name="Sam", game="three-card-poker") == {"screen": "code"}
    assert school.room.phones() == []


@pytest.mark.parametrize("token", ["x", "é", "A" * 22])
def test_a_wrong_token_is_refused_in_a_link_and_in_a_cookie(classroom, token):
    phone = classroom().stranger()
    assert phone.get(f"/join/{token}").status_code == 403
    phone.client.set_cookie(COOKIE, f"{token}.secret")
    assert phone.call("state") == {"screen": "code"}


@pytest.mark.parametrize("gap", [" ", "", "-"])
def test_the_short_code_lets_a_phone_in(classroom, gap):
    school = classroom()
    phone = school.stranger()
    assert phone.call("code", code=school.room.short_code.replace(" ", gap))["screen"] == "name"
    assert phone.call("name", name="Sam")["screen"] == "home"


def test_five_wrong_codes_stop_one_address_for_a_while(classroom):
    school = classroom()
    guesser = school.stranger("192.0.2.1")
    statuses = [guesser.send("code", code=wrong_code(school)).status_code for _ in range(6)]
    assert statuses == [403] * 5 + [429]
    assert guesser.send("code", code=school.room.short_code).status_code == 429
    assert school.stranger("192.0.2.2").send("code", code=school.room.short_code).status_code == 200
    school.clock.advance(30)
    assert guesser.call("code", code=school.room.short_code)["screen"] == "name"


def test_fifty_wrong_codes_stop_all_codes_but_no_one_else(classroom):
    school = classroom()
    seated = school.phone("Sam", "192.0.2.1")
    for number in range(50):
        guess = school.stranger(f"192.0.2.{number // 5}").send("code", code=wrong_code(school))
        assert guess.status_code == 403
    late = school.stranger("192.0.2.99")
    assert late.send("code", code=school.room.short_code).status_code == 429
    assert seated.call("state")["screen"] == "home"
    assert school.phone("Ana", "192.0.2.1").call("state")["screen"] == "home"


def test_scanning_again_or_naming_twice_changes_nothing(classroom):
    school = classroom()
    phone = school.phone("Sam")
    phone.get(urlsplit(school.join_url).path)
    assert phone.call("name", name="Sam")["screen"] == "home"
    phone.call("name", name="Ana")
    assert [each.trainee.name for each in school.room.phones()] == ["Sam"]


@pytest.mark.parametrize("action", ["answer", "next", "help", "leave", "begin-exam"])
def test_no_trainee_reaches_the_quiz_of_another(classroom, action):
    school = classroom()
    sam, ana = school.phone("Sam"), school.phone("Ana")
    question = drill(sam)
    with school.room.records() as db:
        before = list(db.iterdump())
    reply = ana.send(action, quiz=question["quiz"], number=1, text="show", trainee="Sam")
    assert question["prompt"] not in reply.text
    assert reply.status_code == 400 or reply.json["screen"] == "home"
    with school.room.records() as db:
        assert list(db.iterdump()) == before


def test_a_name_that_has_a_phone_needs_the_instructor(classroom):
    school = classroom()
    first = school.phone("Sam")
    question = drill(first)
    second = school.phone("sam")
    assert drill(second, "second") == {"screen": "waiting", "name": "Sam"}
    (request,) = school.room.waiting()
    assert request.has_phone
    school.room.let_in(request.id)
    school.room.let_in(request.id)
    assert second.call("state")["quiz"] == question["quiz"]
    assert "another phone" in first.call("state")["notice"]


def test_a_name_that_has_records_needs_the_instructor_who_may_refuse(classroom, run):
    run("drill", "three-card-poker", "--trainee", "Sam", "--kind", "hand", answers=["pair", "q"])
    school = classroom()
    phone = school.phone("Sam")
    (request,) = school.room.waiting()
    assert not request.has_phone
    school.room.refuse(request.id)
    assert phone.call("state")["screen"] == "name"
    assert school.room.waiting() == []


def test_a_name_that_was_never_used_is_free_again_once_it_is_given_up(classroom):
    school = classroom()
    assert school.phone("Sam").call("sign-out")["screen"] == "name"
    second = school.phone("Sam")
    assert second.call("state")["screen"] == "home"
    school.room.release(Trainee.named("Sam"))
    assert second.call("state")["screen"] == "name"


def test_a_full_class_takes_no_more_phones(classroom, monkeypatch):
    monkeypatch.setattr(room, "MOST_PHONES", 2)
    school = classroom()
    sam, _ = school.phone("Sam"), school.phone("Ana")
    assert "full" in school.phone().send("name", name="Lee").json["error"]
    assert sam.call("state")["screen"] == "home"


def test_everyone_is_where_they_were_after_a_restart(classroom):
    school = classroom()
    phone, waiting, instructor = school.phone("Sam"), school.phone("Sam"), school.instructor()
    question = drill(phone)
    before = (school.join_url, school.room.short_code)
    school.restart()
    assert (school.join_url, school.room.short_code) == before
    assert phone.call("state")["table"] == question["table"]
    assert waiting.call("state")["screen"] == "waiting"
    assert instructor.get("/instructor/").status_code == 200


def test_the_records_hold_no_cookie_and_an_export_holds_nothing_of_the_room(classroom, run):
    school = classroom()
    phone, instructor = school.phone("Sam"), school.instructor()
    stored = records_file().read_bytes()
    assert phone.client.get_cookie(COOKIE).value.partition(".")[2].encode() not in stored
    assert instructor.client.get_cookie("pitbook-instructor").value.encode() not in stored
    assert run("records", "export", "class.sqlite3").status == 0
    with open_records("class.sqlite3") as db:
        for table in ("class_keys", "instructors", "phones"):
            assert db.execute(f"SELECT * FROM {table}").fetchall() == []


def test_a_class_that_goes_on_meeting_keeps_its_phones(classroom):
    school = classroom()
    phone = school.phone("Sam")
    school.clock.advance(13 * DAY)
    phone.call("state")
    school.clock.advance(13 * DAY)
    school.restart()
    assert phone.call("state")["screen"] == "home"
