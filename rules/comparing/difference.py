"""One way in which two things differ, in words."""

from typing import NamedTuple


class Difference(NamedTuple):
    """One subject on which two games differ, and what each says of it."""

    what: str
    before: str
    after: str
