"""Reads a line from standard input, within a time limit."""

import signal
import sys
import threading
from contextlib import suppress

from pitbook.cli.views.output import say

# A timer of no time at all would be switched off, and never ring.
_SHORTEST_WAIT_MILLIS = 1


def read_line(prompt: str, millis: int | None) -> str | None:
    """The next line, or None at the end of the input.

    Raises TimeoutError after `millis`, on a system that can interrupt a read.
    """
    is_main_thread = threading.current_thread() is threading.main_thread()
    can_interrupt = hasattr(signal, "setitimer") and is_main_thread
    if millis is None or not can_interrupt:
        return _read(prompt)
    earlier_handler = signal.signal(signal.SIGALRM, _raise_timeout)
    try:
        signal.setitimer(signal.ITIMER_REAL, max(millis, _SHORTEST_WAIT_MILLIS) / 1000)
        return _read(prompt)
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, earlier_handler)


def _read(prompt: str) -> str | None:
    is_typed = sys.stdin is not None and sys.stdin.isatty()
    if prompt and is_typed:
        with suppress(ImportError):
            import readline  # noqa: F401 (importing it gives input() its arrow keys)
    elif prompt:
        # Piped answers are not echoed, so nothing else would end the prompt's line.
        say(prompt)
        prompt = ""
    try:
        return input(prompt)
    except (EOFError, RuntimeError):
        # The second is raised where the process has no standard input.
        return None


def _raise_timeout(*_: object) -> None:
    raise TimeoutError
