"""An audit, in the terminal and as JSON."""

from typing import Any

from certification.audit.auditor import Audit, Mispay, Place, Problem, StaffTotals
from certification.audit.returns import Returns
from pitbook.cli.views.output import heading, money, paragraph, say, table
from rules.basics.money import dollars, signed_dollars
from rules.basics.numbers import percent, rounded
from rules.basics.words import counted

_WIDE = 116


def print_audit(audit: Audit) -> None:
    say(f"{counted(audit.rows, 'row')}, of which {audit.settled:,} could be settled again.")
    if audit.mispays:
        heading("Mispays")
        headers = ["Row", "Round", "Staff", "Seat", "Logged", "Correct", "Error", "Likely mistake"]
        say(table(map(_mispay_row, audit.mispays), headers, align="rlllrrrl", wrap=7, width=_WIDE))
    for title, problems in (
        ("Impossible deals", audit.impossible),
        ("Unreadable rows", audit.rejected),
    ):
        if problems:
            heading(title)
            rows = ([_row(each.place), each.place.round, each.why] for each in problems)
            say(table(rows, ["Row", "Round", "Why"], align="rll", wrap=2, width=_WIDE))
    if any(audit.staff) or audit.mispays:
        heading("Staff")
        headers = ["Staff", "Rows", "Mispays", "Overpaid", "Underpaid", "Commonest mistake"]
        say(
            table(
                (_staff_row(*each) for each in sorted(audit.staff.items())), headers, align="lrrrrl"
            )
        )
    if audit.returns:
        print_returns(audit.returns)
    counts = {
        "mispay": len(audit.mispays),
        "impossible deal": len(audit.impossible),
        "unreadable row": len(audit.rejected),
    }
    found = [counted(count, noun) for noun, count in counts.items() if count]
    found += ["a return outside its band"] * bool(audit.returns and audit.returns.alert)
    say(f"\nFAILED: {', '.join(found)}." if found else "\nPASSED: every row was paid rightly.")


def print_returns(returns: Returns) -> None:
    heading(f"Return on {dollars(returns.staked)} of opening bets")
    band = f"{percent(returns.low, 2)} to {percent(returns.high, 2)}"
    rows = [
        ["Actual", percent(returns.actual, 2)],
        ["Theoretical", percent(returns.theoretical, 2)],
        ["95% band", band],
    ]
    say(table(rows, align="ll"))
    for note in _notes(returns):
        paragraph(note, "  ")


def _notes(returns: Returns) -> list[str]:
    notes = []
    if returns.alert:
        side = "above" if returns.actual > returns.high else "below"
        odds = (
            "leaves the band 1 time in 20"
            if returns.enough
            else "goes so far under 1 time in a million"
        )
        notes.append(f"ALERT: the return is {side} its band. Chance alone {odds}.")
    if not returns.enough:
        notes.append("The sample is too small for the band to be trusted.")
    if returns.not_best:
        notes.append(
            f"The play was not best in {counted(returns.not_best, 'decision')}. The theory assumes "
            "best play, so a return below the band raises no alert."
        )
    return notes


def _row(place: Place) -> str:
    return f"{place.sheet} {place.row}".strip()


def _mispay_row(mispay: Mispay) -> list[str]:
    error = mispay.logged - mispay.correct
    amounts = [
        *map(signed_dollars, (mispay.logged, mispay.correct)),
        f"{dollars(abs(error))} {'over' if error > 0 else 'short'}",
    ]
    return [
        _row(mispay.place),
        mispay.place.round,
        mispay.staff,
        mispay.seat,
        *amounts,
        mispay.did or "none fits",
    ]


def _staff_row(name: str, totals: StaffTotals) -> list[str]:
    commonest = "".join(slip.replace("-", " ") for slip, _ in totals.slips.most_common(1))
    counts = [f"{totals.rows:,}", f"{totals.mispays:,}"]
    return [
        name or "(not named)",
        *counts,
        dollars(totals.overpaid),
        dollars(totals.underpaid),
        commonest,
    ]


def audit_json(audit: Audit) -> dict[str, Any]:
    return {
        "passed": audit.passed,
        "rows": audit.rows,
        "settled": audit.settled,
        "mispays": list(map(_mispay_json, audit.mispays)),
        "impossible": list(map(_problem_json, audit.impossible)),
        "rejected": list(map(_problem_json, audit.rejected)),
        "stakes_outside_limits": audit.outside_limits,
        "odd_stakes": list(map(_place_json, audit.odd_stakes)),
        "staff": {name: _staff_json(totals) for name, totals in sorted(audit.staff.items())},
        "return": audit.returns and returns_json(audit.returns),
    }


def returns_json(returns: Returns) -> dict[str, Any]:
    return {
        "staked": money(returns.staked),
        "actual": str(returns.actual),
        "theoretical": str(returns.theoretical),
        "band": [f"{rounded(end, 6):f}" for end in (returns.low, returns.high)],
        "enough": returns.enough,
        "not_best": returns.not_best,
        "alert": returns.alert,
        "notes": _notes(returns),
    }


def _place_json(place: Place) -> dict[str, Any]:
    return {"round": place.round, "row": place.row} | (
        {"sheet": place.sheet} if place.sheet else {}
    )


def _problem_json(problem: Problem) -> dict[str, Any]:
    return _place_json(problem.place) | {"why": problem.why}


def _mispay_json(mispay: Mispay) -> dict[str, Any]:
    return _place_json(mispay.place) | {
        "staff": mispay.staff,
        "seat": mispay.seat,
        "logged": money(mispay.logged),
        "correct": money(mispay.correct),
        "overpaid": money(mispay.logged - mispay.correct),
        "mistake": mispay.did,
        "mistake_kind": mispay.slip,
    }


def _staff_json(totals: StaffTotals) -> dict[str, Any]:
    amounts = {"overpaid": money(totals.overpaid), "underpaid": money(totals.underpaid)}
    return {
        "rows": totals.rows,
        "mispays": totals.mispays,
        **amounts,
        "mistakes": dict(totals.slips.most_common()),
    }
