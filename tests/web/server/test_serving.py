"""The command and the real server, which listen only on free loopback ports."""

import json
import signal
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest

from pitbook.cli.views.school import classroom as classroom_view
from pitbook.web.server.limits import Limits
from pitbook.web.server.running import Server
from tests.support import hear_ctrl_c
from trainer.records.identity import Trainee


class Phone:
    """A phone on one connection of its own, which fails if anything is refused."""

    def __init__(self, join_url):
        link = urlsplit(join_url)
        self.connection = HTTPConnection(link.netloc, timeout=60)
        self.connection.request("GET", link.path)
        with self.connection.getresponse() as response:
            response.read()
            self.cookie = response.headers["Set-Cookie"].partition(";")[0]

    def call(self, action, **arguments):
        headers = {"Cookie": self.cookie, "Content-Type": "application/json"}
        self.connection.request("POST", f"/api/1/{action}", json.dumps(arguments), headers)
        with self.connection.getresponse() as response:
            assert response.status == 200
            return json.load(response)

    def close(self):
        self.connection.close()


@pytest.fixture
def serve(run, monkeypatch):
    """Runs the command, with Ctrl-C pressed as soon as it has started."""

    def interrupted(server):
        server.stop()
        run_until_stopped(server)
        raise KeyboardInterrupt

    run_until_stopped = Server.run
    monkeypatch.setattr(Server, "run", interrupted)
    monkeypatch.setattr(signal, "signal", lambda *_: None)
    return lambda *arguments: run("serve", "--port", "0", *arguments)


def test_it_listens_on_loopback_and_says_how_to_let_phones_in(serve):
    result = serve("three-card-poker", "three-card-rummy")
    assert result.status == 0
    assert "http://127.0.0.1:" in result.out
    assert "--host 0.0.0.0" in result.out
    assert "Stopped." in result.out


def test_a_program_gets_one_line(serve):
    result = serve("three-card-poker", "--format", "json")
    (links,) = result.lines
    assert list(links) == ["join", "instructor"]
    assert "--host 0.0.0.0" in result.err


def test_a_new_class_has_a_new_token_and_no_phones(serve, classroom):
    school = classroom()
    phone = school.phone("Sam")
    token = school.room.keys.token
    assert token in serve("three-card-poker").out
    assert token not in serve("three-card-poker", "--new-class").out
    school.restart()
    assert phone.call("state") == {"screen": "code"}
    assert school.room.phones() == []


def test_a_port_in_use_is_named(serve):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        result = serve("three-card-poker", "--port", port)
    assert result.status == 2
    assert f"Port {port} is in use" in result.err


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["three-card-pokr"], "three-card-poker"),
        (["three-card-poker", "--exam", "missing.yaml"], "missing.yaml"),
        (["three-card-poker", "--exam", "draws.yaml"], "draws.yaml cannot be set for Three Card"),
        (["three-card-poker", "--meter", "5000"], "has no meter"),
    ],
)
def test_what_cannot_be_served_is_refused_at_the_start(serve, write, arguments, cause):
    write("skills: [draw]", "draws.yaml")
    result = serve(*arguments)
    assert result.status == 2
    assert cause in result.err
    assert result.out == ""


def test_an_exam_that_fits_only_some_games_is_served_with_a_warning(serve, write):
    result = serve("three-card-poker", "baccarat", "--exam", write("skills: [draw]"))
    assert result.status == 0
    assert "cannot be set for Three Card Poker" in result.err


def test_two_variants_with_one_file_name_are_both_served(classroom, write, tmp_path):
    files = []
    for house in ("North", "South"):
        (tmp_path / house).mkdir()
        files.append(write(f"extends: three-card-poker\nname: {house}", f"{house}/poker.yaml"))
    school = classroom(*files, files[0])
    games = school.phone("Sam").call("home")["games"]
    assert [game["name"] for game in games] == ["North", "South"]
    assert {game["id"] for game in games} == set(classroom(*reversed(files)).room.games)


@pytest.mark.slow
def test_idle_connections_make_room_for_a_phone(served):
    school = served(limits=Limits(connections=20))
    with ExitStack() as idle:
        for _ in range(25):
            idle.enter_context(socket.create_connection(("127.0.0.1", school.port)))
        with closing(Phone(school.join_url)) as phone:
            assert phone.call("name", name="Sam")["screen"] == "home"


@pytest.mark.parametrize(
    ("header", "status"), [({"Content-Length": str(10**9)}, 413), ({"Cookie": "x" * 33_000}, 431)]
)
def test_a_huge_request_is_refused_before_it_is_read(served, header, status):
    with closing(HTTPConnection("127.0.0.1", served().port, timeout=30)) as connection:
        connection.request("POST", "/api/1/state", headers=header)
        assert connection.getresponse().status == status


@pytest.mark.slow
def test_three_hundred_phones_lose_nothing(served):
    school = served(limits=Limits())

    def train(number):
        phone = Phone(school.join_url)
        phone.call("name", name=f"Trainee {number}")
        quiz = phone.call("start", game="three-card-poker", mode="drill", request=f"r{number}")[
            "quiz"
        ]
        for question in (1, 2):
            phone.call("answer", quiz=quiz, number=question, text="show")
            phone.call("next", quiz=quiz)
        return phone

    with ThreadPoolExecutor(300) as pool:
        for phone in list(pool.map(train, range(300))):
            phone.close()
    with school.room.records() as db:
        assert db.execute("SELECT count(*) FROM answers").fetchone() == (600,)


@pytest.mark.slow
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_a_phone_goes_on_after_the_command_is_stopped_and_started(stop):
    def start(port):
        arguments = ["serve", "three-card-poker", "--format", "json", "--port", str(port)]
        process = subprocess.Popen(
            [sys.executable, "-m", "pitbook", *arguments],
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            preexec_fn=hear_ctrl_c,
        )
        running.enter_context(process)
        running.callback(process.kill)
        return process, json.loads(process.stdout.readline())["join"]

    with ExitStack() as running:
        process, link = start(0)
        phone = running.enter_context(closing(Phone(link)))
        phone.call("name", name="Sam")
        question = phone.call("start", game="three-card-poker", mode="drill", request="first")
        process.send_signal(stop)
        assert b"Traceback" not in process.communicate(timeout=30)[1]
        assert process.returncode == (-stop if stop is signal.SIGKILL else 0)
        phone.close()
        assert start(urlsplit(link).port)[1] == link
        assert phone.call("state")["table"] == question["table"]


@pytest.mark.slow
def test_no_other_command_imports_the_server():
    script = (
        "import sys; from pitbook.cli.app import build_app; build_app();"
        "sys.exit(any(name in sys.modules for name in ('flask', 'pitbook.web')))"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0


def test_the_meter_is_set_only_in_the_games_that_have_one(serve, monkeypatch):
    sites = []
    monkeypatch.setattr(classroom_view, "print_links", sites.append)
    games = ["three-card-poker", "three-card-poker-progressive"]
    assert serve(*games, "--meter", "25,000", "--format", "json").status == 0
    plain, progressive = sites[0].room.games.values()
    assert plain.meter is None
    assert progressive.meter.reading == 2_500_000


@pytest.mark.slow
def test_a_server_that_stops_has_saved_each_result(classroom, write, home):
    school = classroom(exams=[write("questions: 1\nskills: [hand]", "short.yaml")])
    phone, sam = school.phone("Sam"), Trainee.named("Sam")
    assert school.room.set_exam([sam], "three-card-poker", "short") == {}
    assert list(school.room.set_exam([sam], "three-card-poker", "short")) == [sam]
    quiz = phone.call("state")["quiz"]
    phone.call("begin-exam", quiz=quiz)
    assert phone.call("answer", quiz=quiz, number=1, text="pair")["screen"] == "summary"
    school.stop()
    assert len(list(home.glob("exams/*.pdf"))) == 1
