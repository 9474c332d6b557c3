"""The checks that every request passes. No test here opens a socket."""

import mimetypes
import re
import sqlite3
from urllib.parse import urlsplit

import pytest

from pitbook.web.desk.desk import Desk
from pitbook.web.server.files import STATIC
from pitbook.web.server.limits import Limits, Rate


def test_the_instructors_link_works_once(classroom):
    school = classroom()
    link = urlsplit(school.instructor_url).path
    first, second = school.stranger(), school.stranger()
    second.open(link, method="HEAD")
    assert second.get(link + "x").status_code == 403
    assert first.get(link, follow_redirects=True).status_code == 200
    assert first.get(link).status_code == 403
    spent = second.get(link)
    assert spent.status_code == 403
    assert "start it again" in spent.text
    assert second.get("/instructor/").status_code == 403


def test_a_restart_gives_a_new_link_in_place_of_the_old(classroom):
    school = classroom()
    old = urlsplit(school.instructor_url).path
    school.restart()
    assert school.stranger().get(old).status_code == 403
    assert school.instructor().get("/instructor/").status_code == 200


def test_an_instructors_cookie_lapses(classroom):
    school = classroom()
    instructor = school.instructor()
    school.clock.advance(15 * 86_400)
    assert instructor.get("/instructor/").status_code == 403


def test_no_trainee_reaches_any_route_of_the_instructors(classroom):
    school = classroom()
    school.instructor()
    phone = school.phone("Sam")
    phone.client.set_cookie("pitbook-instructor", phone.client.get_cookie("pitbook-phone").value)
    public = {"/", "/static/<path:filename>", "/join/<token>", "/api/1/<action>", "/enter/<secret>"}
    rules = [rule for rule in school.site.app.url_map.iter_rules() if rule.rule not in public]
    assert len(rules) > 5
    for rule in rules:
        path = re.sub(r"<.*?>", "x", rule.rule)
        for method in rule.methods:
            assert phone.open(path, method=method, json={}).status_code == 403, path


@pytest.mark.parametrize(
    "host", ["example.test", "127.0.0.1.example.test", "localhost.example.test", "192.0.2.1", ""]
)
def test_another_host_is_refused(classroom, host):
    school = classroom()
    for path in ("/", "/static/phone/main.js", urlsplit(school.join_url).path):
        response = school.site.app.test_client().get(path, environ_overrides={"HTTP_HOST": host})
        assert response.status_code == 403


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "http://example.test"},
        {"Origin": "http://localhost:81"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "same-site"},
    ],
    ids=str,
)
def test_another_origin_is_refused(classroom, headers):
    school = classroom()
    phone = school.phone("Sam")
    assert phone.post("/api/1/sign-out", json={}, headers=headers).status_code == 403
    release = school.instructor().post("/instructor/api/release", json={}, headers=headers)
    assert release.status_code == 403
    own = phone.post("/api/1/state", json={}, headers={"Origin": "http://localhost"})
    assert own.json["screen"] == "home"


@pytest.mark.parametrize("path", ["/", "/static/phone/main.js", "/nothing", "/instructor/"])
def test_every_response_has_the_headers(classroom, path):
    headers = classroom().stranger().get(path).headers
    policy = dict(part.split(" ", 1) for part in headers["Content-Security-Policy"].split("; "))
    assert policy["default-src"] == policy["frame-ancestors"] == policy["base-uri"] == "'none'"
    assert policy["script-src"] == policy["style-src"] == policy["connect-src"] == "'self'"
    assert headers["X-Content-Type-Options"] == "nosniff"
    assert headers["Referrer-Policy"] == "same-origin"
    assert headers["Cache-Control"] in ("no-store", "no-cache")
    assert "Access-Control-Allow-Origin" not in headers


def test_no_page_names_anything_outside():
    files = [path for path in STATIC.parent.rglob("*.*") if path.suffix in (".js", ".css", ".html")]
    assert len(files) > 10
    for path in files:
        text = path.read_text("utf-8").replace("http://www.w3.org/2000/svg", "")
        assert not re.search(r"""https?://|["'(]//\w""", text), path


def test_each_file_has_its_type_whatever_the_system_says(classroom, monkeypatch):
    monkeypatch.setattr(mimetypes, "guess_type", lambda *_, **__: ("text/plain", None))
    types = {
        "js": "text/javascript",
        "css": "text/css",
        "html": "text/html",
        "svg": "image/svg+xml",
    }
    browser = classroom().stranger()
    for path in STATIC.rglob("*.*"):
        with browser.get(f"/static/{path.relative_to(STATIC).as_posix()}") as response:
            assert response.mimetype == types[path.suffix[1:]]


@pytest.mark.parametrize(
    "path",
    ["../room.py", "../instructor/templates/instructor/page.html", "phone", "phone/\x00.js"],
    ids=ascii,
)
def test_only_static_files_are_served(classroom, path):
    assert classroom().stranger().get(f"/static/{path}").status_code == 404


@pytest.mark.parametrize(
    ("body", "kind", "status"),
    [
        pytest.param("{}", "text/plain", 415, id="a form"),
        pytest.param("{", "application/json", 400, id="cut short"),
        pytest.param("[]", "application/json", 400, id="a list"),
        pytest.param(b"\xff\xfe{", "application/json", 400, id="not text"),
        pytest.param("[" * 60_000, "application/json", 400, id="deep"),
        pytest.param('{"a": ' + "9" * 9000 + "}", "application/json", 400, id="a long number"),
        pytest.param('{"a": "' + "x" * 70_000 + '"}', "application/json", 413, id="large"),
    ],
)
def test_a_bad_body_gets_a_sentence(classroom, body, kind, status):
    response = classroom().phone("Sam").post("/api/1/state", data=body, content_type=kind)
    assert response.status_code == status
    assert response.json["error"].endswith(".")


def test_a_refusal_is_a_page_for_a_person_and_quotes_only_text(classroom):
    phone = classroom().phone("Sam")
    as_chromium_does = "text/html,image/webp,*/*;q=0.8,application/signed-exchange;v=b3;q=0.7"
    response = phone.post("/api/1/<img>{{7*7}}", json={}, headers={"Accept": as_chromium_does})
    assert response.mimetype == "text/html"
    assert "<img>" not in response.text
    assert "49" not in response.text


def test_a_phone_that_floods_slows_only_itself(classroom):
    school = classroom(limits=Limits(of_a_phone=Rate(3, 60)))
    sam, ana = school.phone("Sam"), school.phone("Ana")
    assert [sam.send("state").status_code for _ in range(4)] == [200, 200, 200, 429]
    assert ana.send("state").status_code == 200
    school.clock.advance(1)
    assert sam.send("state").status_code == 200


def test_strangers_who_flood_do_not_slow_a_phone_at_their_address(classroom):
    school = classroom(limits=Limits(of_an_address=Rate(4, 60)))
    sam = school.phone("Sam")
    assert [school.stranger().send("state").status_code for _ in range(3)] == [200, 200, 429]
    assert sam.send("state").status_code == 200
    assert school.stranger("192.0.2.1").send("state").status_code == 200


@pytest.mark.parametrize(
    ("error", "status"), [(sqlite3.OperationalError("secret"), 503), (KeyError("secret"), 500)]
)
def test_a_failure_is_told_to_the_terminal_and_the_phone_can_go_on(
    classroom, monkeypatch, caplog, error, status
):
    phone = classroom().phone("Sam")

    def fail(*_):
        raise error

    with monkeypatch.context() as patch:
        patch.setattr(Desk, "act", fail)
        response = phone.send("home")
    assert response.status_code == status
    assert "secret" not in response.json["error"]
    assert "secret" in caplog.text
    assert phone.call("home")["screen"] == "home"
