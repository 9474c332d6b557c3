"""Keeps control characters in users' text from the terminal, and lets Pitbook's colours through.

A log, a game or a certificate could otherwise clear the screen, hide a line or reverse a number.
Pitbook's own codes begin with a mark that is new in each run, so no file can imitate them.
"""

import os
import re

import typer

_ESCAPE = "\x1b"
_OWN_ESCAPE = _ESCAPE + os.urandom(8).hex()
_OWN_CODE = re.compile(_OWN_ESCAPE + r"\[[0-9;]*m")

# Tabs, and whatever ends a line other than the new line itself.
_BLANKS = re.compile("[\t\v\f\r\x85\u2028\u2029]")
# The marks of direction that editors put beside Arabic and Hebrew. They take no room.
_MARKS = re.compile("[\u061c\u200e\u200f]")
# The other control characters, and those that override or isolate the direction of text.
_CONTROLS = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_STAND_IN = "\ufffd"


def harmless(text: str) -> str:
    """The text with a space or a visible stand-in for each control character but the new line."""
    text = _BLANKS.sub(" ", text.replace("\r\n", "\n"))
    return _CONTROLS.sub(_STAND_IN, _MARKS.sub("", text))


def styled(text: str, colour: int | None = None, *, bold: bool = False) -> str:
    """The text in a colour of the 256-colour palette, or in bold, once `for_terminal` has it."""
    with_codes = typer.style(harmless(text), fg=colour, bold=bold or None)
    return with_codes.replace(_ESCAPE, _OWN_ESCAPE)


def black_on_white(text: str) -> str:
    """The text in the palette's fixed black and white, once `for_terminal` has it."""
    return typer.style(harmless(text), fg=16, bg=231).replace(_ESCAPE, _OWN_ESCAPE)


def unstyled(text: str) -> str:
    """The text without the codes that `styled` put in it."""
    return _OWN_CODE.sub("", text)


def for_terminal(text: str) -> str:
    """What to print: harmless text, with the codes that `styled` put in it."""
    return _ESCAPE.join(map(harmless, text.split(_OWN_ESCAPE)))
