"""Tables that take a few bytes for each key, however long the keys are.

Only a key's 64-bit hash is kept, so a key should hold some text, which Python hashes well. Among a
million keys, two share a hash less than once in thirty million logs.
"""

from collections import defaultdict
from collections.abc import Hashable
from struct import Struct

_BUCKETS = 1 << 13
_HASH = Struct("q")
_VALUE = Struct("i")


class Fingerprints:
    """Whole numbers of 32 bits by key, in an eighth of the memory of a dict."""

    def __init__(self) -> None:
        # Each is a run of hashes, with a value after each hash.
        self._buckets: dict[int, bytearray] = defaultdict(bytearray)

    def get(self, key: Hashable) -> int | None:
        code = hash(key)
        bucket = self._buckets[code % _BUCKETS]
        start = bucket.find(_HASH.pack(code))
        return None if start < 0 else _value_after(bucket, start)

    def setdefault(self, key: Hashable, value: int) -> int:
        """The value that a key has, which is this one if the key is new."""
        code = hash(key)
        bucket = self._buckets[code % _BUCKETS]
        fingerprint = _HASH.pack(code)
        start = bucket.find(fingerprint)
        if start >= 0:
            return _value_after(bucket, start)
        bucket += fingerprint + _VALUE.pack(value)
        return value


class Seen:
    """A set of keys."""

    def __init__(self) -> None:
        self._buckets: dict[int, bytearray] = defaultdict(bytearray)

    def repeats(self, key: Hashable) -> bool:
        """Adds a key, and says whether it was there already."""
        code = hash(key)
        bucket = self._buckets[code % _BUCKETS]
        fingerprint = _HASH.pack(code)
        if bucket.find(fingerprint) >= 0:
            return True
        bucket += fingerprint
        return False


def _value_after(bucket: bytearray, start: int) -> int:
    value: int = _VALUE.unpack_from(bucket, start + _HASH.size)[0]
    return value
