"""One way in which two things differ, in words."""

from typing import NamedTuple


class Difference(NamedTuple):
    """One subject on which two games differ, and what each says of it."""

    # A `Subject`, where it belongs to a named thing such as a bet.
    what: str
    before: str
    after: str
