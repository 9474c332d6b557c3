"""Cells that say nothing, and the error for one that cannot be read."""

from rules.basics.errors import InputError

# Under a stake these may mean that there was none, or that nobody wrote it down.
NOT_AVAILABLE = frozenset(["n/a", "na"])
BLANK = frozenset(["", "-", "–", "—", "$-", "$ -", "none", *NOT_AVAILABLE])


class CellError(InputError):
    """A fault that lies in one cell of a row."""

    def __init__(self, heading: str, cause: InputError | str) -> None:
        super().__init__(f"{heading}: {cause}")
        self.heading = heading
