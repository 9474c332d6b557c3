"""The instructor's link, which is swapped once for a cookie, and the guard that asks for that."""

from flask import Response, abort, make_response, redirect, request

from pitbook.web.room import Room
from pitbook.web.server.guards import is_same_secret, set_cookie
from trainer.records.classroom import add_instructor, digest_of, is_instructor, new_secret
from trainer.records.database import transaction

COOKIE = "pitbook-instructor"
PAGE = "/instructor"

_HOW_TO_GET_A_LINK = (
    "For a new link, stop pitbook serve with Ctrl-C and start it again. The phones stay signed "
    "in, and nothing is lost."
)


class InstructorLink:
    """The one link of this run of the server. It is never stored."""

    def __init__(self, room: Room) -> None:
        self._room = room
        self._secret = new_secret()
        self._is_spent = False

    @property
    def path(self) -> str:
        return f"/enter/{self._secret}"

    def enter(self, secret: str) -> Response:
        response = make_response(redirect(f"{PAGE}/", 303))
        with self._room.records() as db:
            if self._is_spent or not is_same_secret(secret, self._secret):
                abort(
                    403,
                    "This link has been used, or is out of date. The browser that used it still "
                    f"has the instructor's page, at {PAGE}. {_HOW_TO_GET_A_LINK}",
                )
            # A program that only checks a link does not use it up.
            if request.method == "GET":
                cookie = new_secret()
                with transaction(db):
                    add_instructor(db, digest_of(cookie), self._room.now())
                self._is_spent = True
                set_cookie(response, COOKIE, cookie)
        return response

    def guard(self) -> None:
        """Keeps everyone else from all that lies under the instructor's page."""
        if not request.path.startswith(PAGE):
            return
        cookie = request.cookies.get(COOKIE, "")
        with self._room.records() as db:
            if not is_instructor(db, digest_of(cookie), self._room.now()):
                abort(
                    403,
                    "This page is the instructor's. Open the link that pitbook serve printed. "
                    + _HOW_TO_GET_A_LINK,
                )
