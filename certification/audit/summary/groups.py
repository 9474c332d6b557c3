"""Sorts an audit's findings, so that a few of them can stand for thousands."""

from collections import defaultdict
from collections.abc import Iterable

from certification.audit.findings import Audit, Breach, Mispay, Problem, StaffTotals


def largest_first(mispays: Iterable[Mispay]) -> list[Mispay]:
    """Mispays by their size, over or short. Those of one size stay in the log's order."""
    return sorted(mispays, key=lambda mispay: -abs(mispay.logged - mispay.correct))


def worst_staff_first(audit: Audit) -> list[tuple[str, StaffTotals]]:
    """Each member of staff, by the money that they mispaid and then by name."""

    def rank(name: str) -> tuple[int, str]:
        totals = audit.staff[name]
        return -(totals.overpaid + totals.underpaid), name

    return [(name, audit.staff[name]) for name in sorted(audit.staff, key=rank)]


def commonest_mistake(totals: StaffTotals) -> str:
    """In words, or empty where no known mistake fits any mispay."""
    if not totals.slips:
        return ""
    ((kind, _),) = totals.slips.most_common(1)
    return kind.replace("-", " ")


def deals_and_moves(audit: Audit) -> tuple[list[Problem], list[Problem]]:
    """The impossible rows whose cards are at fault, and those whose moves are."""
    deals = [problem for problem in audit.impossible if problem.breach is not Breach.MOVE]
    moves = [problem for problem in audit.impossible if problem.breach is Breach.MOVE]
    return deals, moves


def by_cause(problems: Iterable[Problem]) -> list[list[Problem]]:
    """The rows that share a cause, with the largest group first.

    Impossible rows share one if they break the same kind of rule. Unreadable rows do if the fault
    is in the same column, or else if it is the very same fault.
    """
    groups: dict[tuple[str, str], list[Problem]] = defaultdict(list)
    for problem in problems:
        if problem.breach:
            groups["breach", problem.breach].append(problem)
        elif problem.column:
            groups["column", problem.column].append(problem)
        else:
            groups["fault", problem.why].append(problem)
    return sorted(groups.values(), key=len, reverse=True)


def likely_mistake(mispay: Mispay) -> str:
    if mispay.working:
        by_the_rules = f"By the rules: {mispay.working}"
        return f"Likely mistake: {mispay.did}. {by_the_rules}" if mispay.did else by_the_rules
    if mispay.did is None:
        return "No known mistake fits."
    return f"Likely mistake: {mispay.did}."
