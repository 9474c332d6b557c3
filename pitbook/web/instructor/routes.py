"""The instructor's routes. They have no guard of their own: the server mounts them behind one."""

import sqlite3
from io import BytesIO

import segno
from flask import Blueprint, Response, abort, render_template, request, send_file

from pitbook.home import result_name
from pitbook.payloads.values import Payload
from pitbook.web.bodies import read_body
from pitbook.web.instructor.actions import ACTIONS
from pitbook.web.instructor.downloads import ROSTER_TYPES, records_pdf, roster_file
from pitbook.web.instructor.live import class_json
from pitbook.web.instructor.results import Results, read_results, results_json
from pitbook.web.instructor.snapshot import snapshot
from pitbook.web.instructor.today import open_exams
from pitbook.web.room import Room
from rules.basics.errors import InputError
from rules.basics.words import unknown
from trainer.exams.terms import exam_demands
from trainer.records.attempts import find_attempt
from trainer.wording import day

_DAYS = ("today", "all")


def instructor_blueprint(room: Room) -> Blueprint:
    views = _Views(room)
    routes = Blueprint("instructor", __name__, template_folder="templates")
    routes.get("/")(views.page)
    routes.get("/projector")(views.projector)
    routes.get("/qr.svg")(views.qr_code)
    routes.get("/api/class")(views.live_class)
    routes.get("/api/roster")(views.results)
    routes.post("/api/<action>")(views.act)
    routes.get("/roster.<ending>")(views.export)
    routes.get("/records.pdf")(views.all_records)
    routes.get("/records/<attempt_id>.pdf")(views.one_record)
    return routes


class _Views:
    """What each route answers, for one room."""

    def __init__(self, room: Room) -> None:
        self._room = room
        self._opened = room.now()

    def page(self) -> str:
        room = self._room
        terms = {name: " ".join(exam_demands(exam)) for name, exam in room.blueprints.items()}
        return render_template(
            "instructor/page.html", games=room.games, terms=terms, **self._how_to_join()
        )

    def projector(self) -> str:
        return render_template("instructor/projector.html", **self._how_to_join())

    def qr_code(self) -> Response:
        picture = BytesIO()
        code = segno.make_qr(self._room.join_url, error="M")
        code.save(picture, kind="svg", light="white", omitsize=True)
        return Response(picture.getvalue(), mimetype="image/svg+xml")

    def live_class(self) -> Payload:
        return class_json(self._room, self._opened)

    def results(self) -> Payload:
        with snapshot(self._room) as db:
            return results_json(self._results_asked_for(db))

    def act(self, action: str) -> Payload:
        if action not in ACTIONS:
            abort(404)
        return ACTIONS[action](self._room, read_body())._asdict()

    def export(self, ending: str) -> Response:
        if ending not in ROSTER_TYPES:
            abort(404)
        with snapshot(self._room) as db:
            data = roster_file(self._results_asked_for(db).roster, ending, self._room.letterhead)
        name = f"roster-{day(self._room.now())}.{ending}"
        return _file(data, ROSTER_TYPES[ending], name, as_attachment=True)

    def all_records(self) -> Response:
        with snapshot(self._room) as db:
            attempts = [attempt for _person, attempt in self._results_asked_for(db).records]
            pdf = records_pdf(db, attempts, self._room.letterhead)
        return _file(pdf, "application/pdf", f"exam-records-{day(self._room.now())}.pdf")

    def one_record(self, attempt_id: str) -> Response:
        with snapshot(self._room) as db:
            attempt = find_attempt(db, attempt_id)
            # Its record would give its seed away.
            if attempt.id in open_exams(db, self._room.now()):
                raise InputError("That exam is not over, so it has no record yet.")
            pdf = records_pdf(db, [attempt], self._room.letterhead)
        return _file(pdf, "application/pdf", result_name(day(attempt.started), attempt.id))

    def _how_to_join(self) -> Payload:
        room = self._room
        return {
            "address": room.address,
            "other_addresses": room.other_addresses,
            "code": room.short_code,
            "is_loopback": room.is_loopback,
        }

    def _results_asked_for(self, db: sqlite3.Connection) -> Results:
        """The results for the request's `game`, `intake` and `days`. Any may be empty."""
        games = self._room.games
        game = request.args.get("game", "")
        if game and game not in games:
            raise InputError(unknown(game, "a game of this class", list(games)))
        days = request.args.get("days") or "today"
        if days not in _DAYS:
            raise InputError(unknown(days, "a choice of days", list(_DAYS)))
        intake = request.args.get("intake") or None
        return read_results(db, games.get(game), intake, self._room.now(), all_days=days == "all")


def _file(data: bytes, kind: str, name: str, *, as_attachment: bool = False) -> Response:
    response = send_file(BytesIO(data), kind, as_attachment=as_attachment, download_name=name)
    # It holds trainees' results, which should not stay in a browser's cache.
    response.headers["Cache-Control"] = "no-store"
    return response
