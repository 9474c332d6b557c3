"""The error with which a count is refused."""

from rules.basics.errors import InputError


class TooLargeError(InputError):
    """The round is one that no method can count in a reasonable time."""
