"""Reads the JSON body of a request, from a phone or from the instructor's page."""

from collections.abc import Mapping
from typing import Any, TypeAlias

from flask import abort, request

from rules.basics.errors import InputError
from rules.basics.words import quoted

Body: TypeAlias = Mapping[str, Any]


def read_body() -> Body:
    """The arguments of the action that is being asked for."""
    # Another site's form cannot send this type.
    if not request.is_json:
        abort(415, "An action is sent as application/json.")
    try:
        body = request.get_json(silent=True)
    except RecursionError:
        body = None
    if not isinstance(body, dict):
        raise InputError("An action's arguments must be a JSON object.")
    return body


def text_in(body: Body, name: str) -> str:
    value = body.get(name)
    if not isinstance(value, str):
        raise InputError(f"This action needs {quoted(name)}, as text.")
    return value


def texts_in(body: Body, name: str) -> set[str]:
    values = body.get(name)
    is_a_list = isinstance(values, list) and all(isinstance(value, str) for value in values)
    if not values or not is_a_list:
        raise InputError(f"This action needs {quoted(name)}, as a list of one or more texts.")
    return set(values)
