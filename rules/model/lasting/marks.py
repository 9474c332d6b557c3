"""What a table remembers between rolls."""

from typing import NamedTuple

from rules.model.conditions import Condition


class Change(NamedTuple):
    """One way in which a roll changes a mark."""

    # It asks about the roll and the marks, and never about a bet or another change.
    when: Condition
    # Whether the mark becomes the roll's total. Otherwise it is cleared.
    sets: bool
    # The slug by which a bet's conditions can ask for it, such as "seven-out". It may be empty.
    called: str = ""


class Mark(NamedTuple):
    """A total that the table remembers, such as the point. A run begins with it not set."""

    name: str
    # A roll makes the first that fits. If none fits, the mark stays as it is.
    changes: tuple[Change, ...]
