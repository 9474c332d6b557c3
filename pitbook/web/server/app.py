"""The classroom as a Flask application."""

import threading

from flask import Flask, Response, request

from pitbook.web.instructor.routes import instructor_blueprint
from pitbook.web.room import Room
from pitbook.web.server import guards
from pitbook.web.server.addresses import Reach
from pitbook.web.server.files import read_files, static_file
from pitbook.web.server.instructor_link import PAGE, InstructorLink
from pitbook.web.server.limits import Limits
from pitbook.web.server.phones import PhoneDoor
from pitbook.web.server.refusals import explain_refusals


class Site:
    """The application for a room, with what the command needs to know of it."""

    def __init__(self, room: Room, reach: Reach, limits: Limits) -> None:
        self.room = room
        self.reach = reach
        # Set once anything but this PC has got through.
        self.was_reached = threading.Event()
        self._link = InstructorLink(room)
        self._door = PhoneDoor(room, limits)
        # Or else every phone of the first rush would do so.
        read_files()
        self.app = app = Flask(__name__, static_folder=None)
        app.config["MAX_CONTENT_LENGTH"] = limits.body_bytes
        app.before_request(self._guard)
        app.after_request(guards.add_headers)
        explain_refusals(app)
        app.get("/")(_phone_page)
        app.get("/static/<path:filename>", endpoint="static")(static_file)
        app.get("/join/<token>")(self._door.join)
        app.post("/api/1/<action>")(self._door.act)
        app.get("/enter/<secret>")(self._link.enter)
        app.register_blueprint(instructor_blueprint(room), url_prefix=PAGE)

    @property
    def instructor_url(self) -> str:
        """On loopback where it can be, so that the link and its cookie never cross the Wi-Fi."""
        return self.reach.own_url + self._link.path

    def _guard(self) -> None:
        if not self.reach.is_own(request.remote_addr):
            self.was_reached.set()
        guards.check_host(self.reach)
        guards.check_origin()
        # These cost little, and a class that shares one address asks for thousands at once.
        if request.endpoint != "static":
            self._door.check_rate()
        self._link.guard()


def _phone_page() -> Response:
    return static_file("phone/index.html")
