"""The clocks that the commands give to the trainer, in milliseconds since 1970."""

import time


def wall_time() -> int:
    """The time by the system's clock."""
    return time.time_ns() // 1_000_000


class SteadyClock:
    """A clock that is set by the system's once, and is not moved when that one is changed."""

    def __init__(self) -> None:
        self._set_to = wall_time()
        self._set_at = time.monotonic()

    def now(self) -> float:
        return self._set_to + 1000 * (time.monotonic() - self._set_at)
