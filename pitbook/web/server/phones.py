"""How a phone joins the class, and how its actions reach the room.

A phone's cookie holds the class's token and a secret of its own. Nothing is stored until it gives
a name, and no request says whose it is in any other way.
"""

import threading
import unicodedata

from flask import Response, abort, jsonify, make_response, redirect, request

from pitbook.web.bodies import read_body, text_in
from pitbook.web.room import Room
from pitbook.web.server.guards import is_same_secret, set_cookie
from pitbook.web.server.limits import Allowances, Limits
from rules.basics.errors import InputError
from trainer.records.classroom import CODE_DIGITS, digest_of, new_secret

COOKIE = "pitbook-phone"

_EVERYONE = ""


class PhoneDoor:
    """The routes that phones use."""

    def __init__(self, room: Room, limits: Limits) -> None:
        self._room = room
        self._of_phones = Allowances(limits.of_a_phone, room.now)
        self._of_addresses = Allowances(limits.of_an_address, room.now)
        self._wrong_codes = Allowances(limits.wrong_codes_of_an_address, room.now)
        self._all_wrong_codes = Allowances(limits.wrong_codes_in_all, room.now)
        self._code_lock = threading.Lock()

    def check_rate(self) -> None:
        """A phone that is signed in has an allowance of its own, which no stranger can use up."""
        secret = self._secret()
        if secret and self._room.is_signed_in(digest_of(secret)):
            is_allowed = self._of_phones.take(digest_of(secret))
        else:
            is_allowed = self._of_addresses.take(_address())
        if not is_allowed:
            abort(429, "That is too many requests. Wait a moment, and try again.")

    def join(self, token: str) -> Response:
        """What the QR code opens. A phone that scans it again is still the same phone."""
        if not is_same_secret(token, self._room.keys.token):
            abort(403, "This link is not for this class. Scan the code that the instructor shows.")
        return self._with_cookie(make_response(redirect("/", 303)), self._secret() or new_secret())

    def act(self, action: str) -> Response:
        arguments = read_body()
        secret = self._secret()
        if secret is None:
            if action != "code":
                return jsonify(screen="code")
            self._check_code(text_in(arguments, "code"))
            secret = new_secret()
        digest = digest_of(secret)
        if action == "name":
            self._room.claim(digest, text_in(arguments, "name"))
        elif action == "sign-out":
            self._room.sign_out(digest)
        elif action not in ("code", "state"):
            return jsonify(self._room.answer(digest, action, arguments))
        # The cookie is set again, so that it lasts for as long as the class goes on meeting.
        return self._with_cookie(jsonify(self._room.answer(digest, "state", {})), secret)

    def _check_code(self, typed: str) -> None:
        digits = "".join(str(unicodedata.decimal(key)) for key in typed if key.isdecimal())
        if len(digits) != CODE_DIGITS:
            raise InputError(f"The class's code has {CODE_DIGITS} digits.")
        with self._code_lock:
            # Even the right code is refused now, or else guessing could go on.
            may_try = self._wrong_codes.has_any(_address())
            if not may_try or not self._all_wrong_codes.has_any(_EVERYONE):
                abort(429, "There have been too many wrong codes. Scan the QR code, or wait.")
            if not is_same_secret(digits, self._room.keys.short_code):
                self._wrong_codes.take(_address())
                self._all_wrong_codes.take(_EVERYONE)
                abort(403, "That is not the class's code.")

    def _secret(self) -> str | None:
        """The secret of the phone that is asking, if it has joined this class."""
        token, _, secret = request.cookies.get(COOKIE, "").partition(".")
        if secret and is_same_secret(token, self._room.keys.token):
            return secret
        return None

    def _with_cookie(self, response: Response, secret: str) -> Response:
        set_cookie(response, COOKIE, f"{self._room.keys.token}.{secret}")
        return response


def _address() -> str:
    return request.remote_addr or ""
