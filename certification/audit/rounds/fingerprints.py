"""A table that takes a few bytes for each key, however long the keys are."""

from array import array
from collections import defaultdict
from collections.abc import Hashable
from functools import partial

_BUCKETS = 1 << 15


class Fingerprints:
    """Whole numbers by key, in a tenth of the memory of a dict.

    Only a key's 64-bit hash is kept, so a key should hold some text, which Python hashes well.
    Among a million keys, two share a hash less than once in thirty million logs.
    """

    def __init__(self) -> None:
        self._hashes: dict[int, array[int]] = defaultdict(partial(array, "q"))
        self._values: dict[int, array[int]] = defaultdict(partial(array, "q"))

    def get(self, key: Hashable) -> int | None:
        fingerprint = hash(key)
        bucket = fingerprint % _BUCKETS
        hashes = self._hashes[bucket]
        if fingerprint in hashes:
            return self._values[bucket][hashes.index(fingerprint)]
        return None

    def setdefault(self, key: Hashable, value: int) -> int:
        """The value that a key has, which is this one if the key is new."""
        fingerprint = hash(key)
        bucket = fingerprint % _BUCKETS
        hashes = self._hashes[bucket]
        if fingerprint in hashes:
            return self._values[bucket][hashes.index(fingerprint)]
        hashes.append(fingerprint)
        self._values[bucket].append(value)
        return value


class Seen:
    """A set of keys, kept in the same way."""

    def __init__(self) -> None:
        self._hashes: dict[int, array[int]] = defaultdict(partial(array, "q"))

    def repeats(self, key: Hashable) -> bool:
        """Adds a key, and says whether it was there already."""
        fingerprint = hash(key)
        hashes = self._hashes[fingerprint % _BUCKETS]
        if fingerprint in hashes:
            return True
        hashes.append(fingerprint)
        return False
