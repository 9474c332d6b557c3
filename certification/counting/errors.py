"""The error with which a count is refused."""

from rules.basics.errors import InputError


class TooLargeError(InputError):
    """No method can count this round in a reasonable time."""
