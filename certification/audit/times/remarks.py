"""What an auditor should be told of the times in a log."""

from certification.audit.accounting import Accounting
from rules.basics.words import counted, quoted


def time_warnings(accounting: Accounting) -> list[str]:
    warnings = []
    if accounting.unread_times:
        warnings.append(
            f"The date or time cannot be read in {counted(accounting.unread_times, 'row')}, as in "
            f"{quoted(accounting.first_unread_time)}, so it tells no rounds apart there."
        )
    if first := accounting.guessed_first_in_dates:
        warnings.append(
            f"No date shows whether the day or the month comes first. The {first} is taken to, "
            "which makes the log shortest, and this may decide which rows are one round. To be "
            "sure, write dates as in 2026-03-04."
        )
    return warnings
