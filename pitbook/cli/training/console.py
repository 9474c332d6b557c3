"""What a drill needs from its front end, and reading a line with a time limit."""

import signal
import sys
import threading
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, NamedTuple, Protocol

from pitbook.cli.views.output import say
from trainer.questions.base import Question
from trainer.records.sitting import Answer

_LONGEST_LINE = 2000


class Status(NamedTuple):
    """`streak` is None in an exam, where it would be feedback."""

    number: int
    total: int | None
    seconds_used: int
    seconds_left: int | None
    streak: int | None


class Console(Protocol):
    # Whether a long answer may come a line at a time.
    takes_pieces: bool
    prompt: str

    def announce(self, text: str) -> None: ...
    def question(self, question: Question, status: Status) -> None: ...
    def retry(self, message: str) -> None: ...
    def paytables(self, question: Question) -> None: ...
    def feedback(self, answer: Answer, number: int, *, later: bool = False) -> None: ...
    def summary(self, text: str, facts: Mapping[str, Any]) -> None: ...


def read_line(prompt: str, seconds: float | None) -> str | None:
    """None at the end of input. Raises TimeoutError, on a system that can interrupt a read."""
    timed = hasattr(signal, "setitimer") and threading.current_thread() is threading.main_thread()
    if seconds is None or not timed:
        return _line(prompt)
    before = signal.signal(signal.SIGALRM, _time_is_up)
    try:
        signal.setitimer(signal.ITIMER_REAL, max(seconds, 0.001))
        return _line(prompt)
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, before)


def _line(prompt: str) -> str | None:
    at_keyboard = bool(prompt and sys.stdin and sys.stdin.isatty())
    if at_keyboard:
        with suppress(ImportError):
            import readline  # noqa: F401 (importing it gives input() its arrow keys)
    elif prompt:
        # Piped answers are not echoed, so nothing else would end the line.
        say(prompt)
    try:
        line = input(prompt if at_keyboard else "")
    except (EOFError, RuntimeError):
        return None
    return line[:_LONGEST_LINE].strip("\ufeff \t\r\n")


def _time_is_up(*_: object) -> None:
    raise TimeoutError
