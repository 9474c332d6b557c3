"""The errors and warnings of files, in the terminal."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from pitbook.cli.views.output import complain, say
from rules.basics.errors import Fault
from rules.basics.words import counted

if TYPE_CHECKING:
    from certification.checks.review import Review


def print_faults(review: "Review") -> None:
    """Each error and each warning, with its line, on standard error."""
    for fault in review.errors:
        complain(str(fault))
    print_warnings(review.all_warnings)


def print_warnings(warnings: Iterable[Fault]) -> None:
    for fault in warnings:
        complain(str(Fault(f"warning: {fault.message}", fault.location)))


def print_summary(name: str, review: "Review") -> None:
    """How many faults a file has, and what was left unchecked."""
    summary = counted(len(review.errors), "error") if review.errors else "valid"
    if review.all_warnings:
        summary += f", {counted(len(review.all_warnings), 'warning')}"
    say(f"{name}: {summary}")
    for sentence in review.unchecked:
        say(f"  {sentence}")
