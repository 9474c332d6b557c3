"""A classroom to test: through Flask's test client, or as a real server on a loopback port."""

import threading
import time
from contextlib import ExitStack
from functools import cache, partial
from urllib.parse import urlsplit

import pytest

from documents.letterhead import PLAIN
from pitbook.home import records_file
from pitbook.web.room import Room
from pitbook.web.server.addresses import LOOPBACK, reach_of
from pitbook.web.server.app import Site
from pitbook.web.server.limits import Limits, Rate
from pitbook.web.server.running import Server, listen
from pitbook.web.server.syllabus import syllabus_of
from rules.loading.lineage import bundled_games
from rules.loading.loader import load_game
from rules.model.game import Game
from trainer.exams.blueprint import load_blueprint
from trainer.records.database import open_records

# A test answers faster than any thumb.
UNHURRIED = Limits(of_a_phone=Rate(10**9, 0))


_bundled = cache(partial(load_game, trust_bundled=True))


def _loaded(game):
    if isinstance(game, Game):
        return game
    if game in bundled_games():
        return _bundled(game)
    return load_game(str(game))


class Clock:
    """Milliseconds that a test can move on. Unless it is running, nothing else moves it."""

    def __init__(self, is_running):
        self._fixed = None if is_running else time.time_ns() // 10**6
        self._ahead = 0

    def __call__(self):
        return (self._fixed or time.time_ns() // 10**6) + self._ahead

    def advance(self, seconds):
        self._ahead += int(1000 * seconds)


class Browser:
    """A test client that keeps its cookies when the classroom is restarted."""

    def __init__(self, classroom, address=LOOPBACK):
        self._classroom = classroom
        self.client = classroom.site.app.test_client()
        self.client.environ_base["REMOTE_ADDR"] = address

    def open(self, path, **options):
        self.client.application = self._classroom.site.app
        return self.client.open(path, **options)

    def get(self, path, **options):
        return self.open(path, method="GET", **options)

    def post(self, path, **options):
        return self.open(path, method="POST", **options)

    def send(self, action, /, **arguments):
        """The response to an action, whatever its status."""
        return self.post(f"/api/1/{action}", json=arguments)

    def call(self, action, /, **arguments):
        """The screen that an action gives. It must not be refused."""
        response = self.send(action, **arguments)
        assert response.status_code == 200, response.text
        return response.json


class Classroom:
    """A room and its application, with no socket."""

    is_clock_running = False

    def __init__(self, *games, exams=(), limits=UNHURRIED, letterhead=PLAIN):
        """Each game is a name, a path or a `Game`, and each exam is a blueprint's path."""
        loaded = [_loaded(game) for game in games or ["three-card-poker"]]
        self.syllabus = syllabus_of(loaded, [load_blueprint(path) for path in exams])
        self.limits = limits
        self.letterhead = letterhead
        self.clock = Clock(self.is_clock_running)
        self.port = 0
        self._open = ExitStack()
        self.start()

    def start(self):
        reach = reach_of(LOOPBACK, LOOPBACK, self.port)
        db = self._open.enter_context(open_records(records_file()))
        self.room = Room(*self.syllabus, db, self.clock, reach.urls, letterhead=self.letterhead)
        self._open.callback(self.room.close)
        self.site = Site(self.room, reach, self.limits)
        self.url = self.room.address
        self.join_url = self.room.join_url
        self.instructor_url = self.site.instructor_url

    def stop(self):
        self._open.close()

    def restart(self):
        self.stop()
        self.start()

    def stranger(self, address=LOOPBACK):
        return Browser(self, address)

    def phone(self, name=None, address=LOOPBACK):
        """A phone that has scanned the QR code, and has given a name if there is one."""
        phone = self.stranger(address)
        phone.get(urlsplit(self.join_url).path)
        if name is not None:
            phone.call("name", name=name)
        return phone

    def instructor(self):
        """A browser that has used the instructor's link."""
        browser = self.stranger()
        assert browser.get(urlsplit(self.instructor_url).path).status_code == 303
        return browser


class Served(Classroom):
    """A classroom that listens on a free loopback port, and on the same one after a restart."""

    is_clock_running = True

    def start(self):
        listener = self._open.enter_context(listen(LOOPBACK, self.port))
        self.port = listener.getsockname()[1]
        super().start()
        server = Server(self.site.app, listener, self.limits)
        thread = threading.Thread(target=server.run, daemon=True)
        thread.start()
        self._open.callback(thread.join)
        self._open.callback(server.stop)


def _opener(kind):
    with ExitStack() as opened:

        def open_classroom(*games, **options):
            classroom = kind(*games, **options)
            opened.callback(classroom.stop)
            return classroom

        yield open_classroom


@pytest.fixture
def classroom():
    """Opens a `Classroom`, of Three Card Poker unless games are given."""
    yield from _opener(Classroom)


@pytest.fixture
def served():
    """Opens a `Served` classroom, of Three Card Poker unless games are given."""
    yield from _opener(Served)
