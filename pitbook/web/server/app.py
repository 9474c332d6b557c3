"""The classroom as a Flask application."""

import threading
from pathlib import Path, PurePosixPath

from flask import Flask, Response, abort, request, send_from_directory

from pitbook.web.instructor.routes import instructor_blueprint
from pitbook.web.room import Room
from pitbook.web.server import guards
from pitbook.web.server.addresses import Reach
from pitbook.web.server.instructor_link import PAGE, InstructorLink
from pitbook.web.server.limits import Limits
from pitbook.web.server.phones import PhoneDoor
from pitbook.web.server.refusals import explain_refusals

STATIC = Path(__file__).parent.parent / "static"

# Python would ask the Windows registry, which often calls a script plain text.
_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}


class Site:
    """The application for a room, with what the command needs to know of it."""

    def __init__(self, room: Room, reach: Reach, limits: Limits) -> None:
        self.room = room
        self.reach = reach
        # Set once anything but this PC has got through.
        self.was_reached = threading.Event()
        self._link = InstructorLink(room)
        self._door = PhoneDoor(room, limits)
        self.app = app = Flask(__name__, static_folder=None)
        app.config["MAX_CONTENT_LENGTH"] = limits.body_bytes
        app.before_request(self._guard)
        app.after_request(guards.add_headers)
        explain_refusals(app)
        app.get("/")(_phone_page)
        app.get("/static/<path:filename>", endpoint="static")(_static_file)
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
    return _static_file("phone/index.html")


def _static_file(filename: str) -> Response:
    kind = _TYPES.get(PurePosixPath(filename).suffix)
    if kind is None:
        abort(404)
    return send_from_directory(STATIC, filename, mimetype=kind)
