"""What an auditor may tell Pitbook about a log, where the log cannot say it itself."""

from collections.abc import Sequence
from typing import NamedTuple


class LogOptions(NamedTuple):
    """How to read a log. Whatever is left out is found from the log."""

    # Headings with what each stands for, as they were typed: ("Win/Loss", "net").
    columns: Sequence[tuple[str, str]] = ()
    encoding: str | None = None
    # "point" or "comma", as it was typed.
    decimal_mark: str | None = None
    # The names of a workbook's sheets that are to be passed over whole.
    ignored_sheets: Sequence[str] = ()
    # What the meter showed, in cents, wherever a row does not say.
    meter: int | None = None


NO_OPTIONS = LogOptions()
