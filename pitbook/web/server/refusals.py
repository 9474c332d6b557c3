"""Turns whatever stops a request into a sentence: as JSON for a script, or as a small page."""

import logging
import sqlite3

from flask import Flask, Response, jsonify, make_response, render_template_string, request
from werkzeug.exceptions import HTTPException

from rules.basics.errors import InputError

_log = logging.getLogger(__name__)

_PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Pitbook</title>
<main><h1>Pitbook</h1><p>{{ sentence }}</p></main>
</html>
"""
# In place of Flask's own words.
_SENTENCES = {
    404: "There is no such page.",
    413: "That is more than the classroom takes in one request.",
    500: "Something went wrong on the instructor's PC. Its terminal says what.",
}


def explain_refusals(app: Flask) -> None:
    app.register_error_handler(InputError, _bad_input)
    app.register_error_handler(HTTPException, _refused)
    app.register_error_handler(sqlite3.OperationalError, _records_failed)


def _bad_input(error: InputError) -> Response:
    return _saying(str(error), 400)


def _refused(error: HTTPException) -> Response:
    status = error.code or 500
    return _saying(_SENTENCES.get(status, error.description or error.name), status)


def _records_failed(error: sqlite3.OperationalError) -> Response:
    _log.error("The records cannot be used now: %s.", error)
    return _saying("The records on the instructor's PC cannot be used now. Try again.", 503)


def _saying(sentence: str, status: int) -> Response:
    is_for_a_person = "text/html" in request.accept_mimetypes.values()
    if is_for_a_person:
        # Half of a surrogate pair, quoted from the request, could not be sent.
        sentence = sentence.encode(errors="replace").decode()
        return make_response(render_template_string(_PAGE, sentence=sentence), status)
    return make_response(jsonify(error=sentence), status)
