"""Whether a course tells a trainee to type their answers or to tap them.

Like the notation of cards, it is chosen once by the front end. It changes no step's key or digest.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_IS_BY_TAPS = ContextVar("is_by_taps", default=False)


@contextmanager
def answering_by_taps() -> Iterator[None]:
    """Words every course that is made within it for a keypad."""
    token = _IS_BY_TAPS.set(True)
    try:
        yield
    finally:
        _IS_BY_TAPS.reset(token)


def how_to(*, typed: str, tapped: str) -> str:
    """An instruction, in the words that fit the front end."""
    return tapped if _IS_BY_TAPS.get() else typed
