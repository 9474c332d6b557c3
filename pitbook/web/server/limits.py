"""How much the server takes from anyone, and the counting of it."""

import threading
from collections.abc import Callable
from typing import NamedTuple

# Past this many, the party that was heard from longest ago is forgotten.
_MOST_PARTIES = 10_000


class Rate(NamedTuple):
    """So many at once, and then so many more in each minute."""

    burst: int
    per_minute: int


class Limits(NamedTuple):
    """The limits on size and rate."""

    body_bytes: int = 64 * 1024
    header_bytes: int = 32 * 1024
    # Windows can watch only 512 sockets at once.
    connections: int = 480
    of_a_phone: Rate = Rate(600, 1800)
    # For those who are not signed in. A whole class may share an address, behind a router.
    of_an_address: Rate = Rate(3000, 12_000)
    wrong_codes_of_an_address: Rate = Rate(5, 2)
    wrong_codes_in_all: Rate = Rate(50, 6)


class Allowances:
    """What each party has left of one rate."""

    def __init__(self, rate: Rate, clock: Callable[[], int]) -> None:
        self._rate = rate
        self._clock = clock
        self._lock = threading.Lock()
        # What each party had left, and when.
        self._left: dict[str, tuple[float, int]] = {}

    def has_any(self, party: str) -> bool:
        return self._left_at(party, self._clock()) >= 1

    def take(self, party: str) -> bool:
        """Uses up one, and says whether there was one to use."""
        with self._lock:
            now = self._clock()
            left = self._left_at(party, now)
            is_allowed = left >= 1
            if is_allowed:
                left -= 1
            self._left.pop(party, None)
            self._left[party] = (left, now)
            if len(self._left) > _MOST_PARTIES:
                del self._left[next(iter(self._left))]
            return is_allowed

    def _left_at(self, party: str, now: int) -> float:
        left, then = self._left.get(party, (self._rate.burst, now))
        earned = max(0, now - then) * self._rate.per_minute / 60_000
        return min(self._rate.burst, left + earned)
