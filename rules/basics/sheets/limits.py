"""The limits on the size of a file. One that passes any of them is refused."""

from collections.abc import Sequence

from rules.basics.errors import InputError

MOST_COLUMNS = 1_000
# The most that Excel allows.
MOST_LETTERS_IN_A_CELL = 32_767
# A sheet is held whole, with room for each cell up to its last row and its last column.
MOST_CELLS_IN_A_SHEET = 20_000_000
MOST_UNPACKED_BYTES = 1_000_000_000
# Workbooks unpack to about ten times their size. A small one may pass this, at no cost.
MOST_EXPANSION = 200
SMALL_WHEN_UNPACKED = 20_000_000


def check_size(cells: Sequence[str], where: str, number: int) -> None:
    """Refuses a row that is too wide or has too long a cell. `where` comes before its number."""
    if len(cells) > MOST_COLUMNS and any(cells[MOST_COLUMNS:]):
        raise too_wide(f"{where} {number}")
    # Joining is the quickest way to clear an ordinary row.
    if len("".join(cells)) <= MOST_LETTERS_IN_A_CELL:
        return
    if max(map(len, cells)) > MOST_LETTERS_IN_A_CELL:
        raise cell_too_long(f"{where} {number}")


def too_wide(where: str) -> InputError:
    return InputError(f"{where} is wider than the limit of {MOST_COLUMNS:,} columns.")


def cell_too_long(where: str) -> InputError:
    limit = f"{MOST_LETTERS_IN_A_CELL:,} characters"
    return InputError(f"{where} has a cell that is longer than the limit of {limit}.")
