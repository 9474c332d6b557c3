"""An audit in the terminal."""

from collections.abc import Mapping, Sequence

from certification.audit.findings import Audit, Breach, Mispay, Place, Problem, StaffTotals
from pitbook.cli.views.output import WIDE, heading, say, table
from pitbook.cli.views.returns import print_returns
from pitbook.cli.views.settlement import working
from rules.basics.money import dollars, signed_dollars
from rules.basics.words import counted
from rules.equipment.cards import cards_text
from rules.model.game import Game
from rules.referee.settle import settle


def print_audit(game: Game, audit: Audit) -> None:
    say(f"{counted(audit.rows, 'row')}, of which {audit.settled:,} could be settled again.")
    if audit.mispays:
        _print_mispays(audit.mispays)
        for mispay in audit.mispays:
            _print_hands(game, mispay)
    deals, moves = _deals_and_moves(audit)
    if deals:
        _print_problems("Impossible deals", deals)
    if moves:
        _print_problems("Moves that are not allowed", moves)
    if audit.rejected:
        _print_problems("Unreadable rows", audit.rejected)
    # The rows that name nobody are gathered under an empty name.
    names_any_staff = any(audit.staff)
    if names_any_staff or audit.mispays:
        _print_staff(audit.staff)
    if audit.returns:
        print_returns(audit.returns)
    say()
    say(_verdict(audit))


def _print_mispays(mispays: Sequence[Mispay]) -> None:
    heading("Mispays")
    headers = ["Row", "Round", "Staff", "Seat", "Logged", "Correct", "Error", "Likely mistake"]
    rows = map(_mispay_row, mispays)
    say(table(rows, headers, align="rlllrrrl", wrap=len(headers) - 1, width=WIDE))


def _mispay_row(mispay: Mispay) -> list[str]:
    overpaid = mispay.logged - mispay.correct
    direction = "over" if overpaid > 0 else "short"
    return [
        _row_name(mispay.place),
        mispay.place.round,
        mispay.staff,
        mispay.seat,
        signed_dollars(mispay.logged),
        signed_dollars(mispay.correct),
        f"{dollars(abs(overpaid))} {direction}",
        mispay.did or "none fits",
    ]


def _print_hands(game: Game, mispay: Mispay) -> None:
    """How each hand and bet of a mispaid row should have been settled, in a game with a turn."""
    if mispay.played is None:
        return
    held = [f"{place} {cards_text(cards)}" for place, cards in mispay.played.cards.items()]
    heading(f"Row {_row_name(mispay.place)}, by the rules: {', '.join(held)}")
    say(working(settle(game, mispay.played)))


def _deals_and_moves(audit: Audit) -> tuple[list[Problem], list[Problem]]:
    """The rows whose cards are at fault, and those whose moves are."""
    deals = [problem for problem in audit.impossible if problem.breach is not Breach.MOVE]
    moves = [problem for problem in audit.impossible if problem.breach is Breach.MOVE]
    return deals, moves


def _print_problems(title: str, problems: Sequence[Problem]) -> None:
    heading(title)
    rows = [[_row_name(problem.place), problem.place.round, problem.why] for problem in problems]
    say(table(rows, ["Row", "Round", "Why"], align="rll", wrap=2, width=WIDE))


def _row_name(place: Place) -> str:
    """The row's number, after the name of its sheet if it has one."""
    return f"{place.sheet} {place.row}".strip()


def _print_staff(staff: Mapping[str, StaffTotals]) -> None:
    heading("Staff")
    headers = ["Staff", "Rows", "Mispays", "Overpaid", "Underpaid", "Commonest mistake"]
    rows = [_staff_row(name, staff[name]) for name in sorted(staff)]
    say(table(rows, headers, align="lrrrrl"))


def _staff_row(name: str, totals: StaffTotals) -> list[str]:
    return [
        name or "(not named)",
        f"{totals.rows:,}",
        f"{totals.mispays:,}",
        dollars(totals.overpaid),
        dollars(totals.underpaid),
        _commonest_mistake(totals),
    ]


def _commonest_mistake(totals: StaffTotals) -> str:
    if not totals.slips:
        return ""
    kind = max(totals.slips, key=lambda kind: totals.slips[kind])
    return kind.replace("-", " ")


def _verdict(audit: Audit) -> str:
    if audit.passed:
        return "PASSED: every row was paid rightly."
    failures = []
    if audit.mispays:
        failures.append(counted(len(audit.mispays), "mispay"))
    deals, moves = _deals_and_moves(audit)
    if deals:
        failures.append(counted(len(deals), "impossible deal"))
    if moves:
        failures.append(f"{counted(len(moves), 'move')} not allowed")
    if audit.rejected:
        failures.append(counted(len(audit.rejected), "unreadable row"))
    if audit.returns and audit.returns.alert:
        failures.append("a return outside its band")
    return f"FAILED: {', '.join(failures)}."
