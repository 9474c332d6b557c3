"""An audit's verdict in a sentence, and what it does not vouch for."""

from certification.audit.findings import Audit, PrizeNotes
from certification.audit.headers.header_advice import looks_like_money
from certification.audit.summary.groups import deals_and_moves
from certification.audit.summary.remarks import row_name
from rules.basics.words import counted, listing, quoted


def verdict(audit: Audit) -> str:
    if not audit.passed:
        return f"FAILED: {', '.join(_failures(audit))}."
    passed = (
        "PASSED: on the sheets that were read," if audit.accounting.ignored_sheets else "PASSED:"
    )
    if audit.results_only == audit.settled:
        return f"{passed} every round kept to the rules. No pay was checked."
    if audit.prizes.has_unchecked_pay:
        return f"{passed} no mispay was found, but not every prize or envy could be checked."
    if audit.results_only:
        return f"{passed} every row that has a stake was paid rightly."
    return f"{passed} every row was paid rightly."


def _failures(audit: Audit) -> list[str]:
    failures = []
    if audit.mispays:
        failures.append(counted(len(audit.mispays), "mispay"))
    if audit.wrong_winners:
        failures.append(counted(len(audit.wrong_winners), "wrong winner"))
    if audit.wrong_settings:
        failures.append(f"{counted(len(audit.wrong_settings), 'hand')} not set the house way")
    deals, moves = deals_and_moves(audit)
    if deals:
        failures.append(counted(len(deals), "impossible deal"))
    if moves:
        failures.append(f"{counted(len(moves), 'move')} not allowed")
    in_doubt = audit.rows_in_doubt
    if unreadable := len(audit.rejected) - in_doubt:
        failures.append(counted(unreadable, "unreadable row"))
    if in_doubt:
        failures.append(f"{counted(in_doubt, 'row')} in doubt")
    if audit.returns and audit.returns.alert:
        failures.append("a return outside its band")
    return failures


def not_checked(audit: Audit) -> dict[str, str]:
    """What the audit could not check, or was told not to, each with the reason.

    JSON holds the keys.
    """
    gaps = {}
    if sheets := audit.accounting.ignored_sheets:
        gaps["sheets"] = f"--ignore-sheet leaves out {listing(map(quoted, sheets))}"
    if audit.results_only:
        gaps["pays"] = f"there is no stake in {counted(audit.results_only, 'row')}"
    if money := list(filter(looks_like_money, audit.accounting.ignored_columns)):
        gaps["columns"] = f"{listing(map(quoted, money))} may hold money that was not read"
    if audit.odd_stakes:
        rows = counted(len(audit.odd_stakes), "row")
        gaps["stakes"] = f"the rules' stake was settled in place of the logged one in {rows}"
    if audit.without_suits:
        rows = counted(audit.without_suits, "row")
        gaps["suits"] = f"they are left out of {rows}, so a card dealt twice may not show"
    if audit.without_dealers_low:
        rows = counted(audit.without_dealers_low, "row")
        gaps["setting"] = f"the dealer's low hand is left out of {rows}, and taken as the house way"
    gaps |= _prizes_not_checked(audit.prizes)
    if audit.lacks_seats_for_the_cap:
        gaps["table-cap"] = "the log names no seats, so it may not hold all that shared the cap"
    if why := _why_the_return_is_not_checked(audit):
        gaps["return"] = why
    return gaps


def _prizes_not_checked(prizes: PrizeNotes) -> dict[str, str]:
    gaps = {}
    if rows := prizes.without_a_reading:
        gaps["meter"] = (
            f"{counted(len(rows), 'row')} won a share of it, from {row_name(rows[0])}, and no "
            "reading is given. Add a meter column, or --meter"
        )
    if rows := prizes.shared_meters:
        gaps["shares"] = (
            f"{counted(len(rows), 'row')}, from {row_name(rows[0])}, won from the meter beside "
            "another seat. None got more than it would alone"
        )
    if prizes.seats_are_alone:
        gaps["envy"] = "no round has two seats, so the hands that earn it are not in the log"
    if labels := sorted(prizes.left_out_of_the_return):
        gaps["prize return"] = f"the return leaves out the {listing(labels)}, which wins prizes"
    return gaps


def _why_the_return_is_not_checked(audit: Audit) -> str | None:
    if audit.still_up is not None and audit.returns is None:
        if audit.rejected or audit.impossible:
            return "some rows were not settled, so not all that was on the table is known"
        if audit.runs_share_a_round:
            return "two runs have one round, so they may not be separate trials"
        return "no bet was settled"
    if audit.too_large:
        return "the game is too large to count exactly"
    returns = audit.returns
    if returns is None or returns.alert:
        return None
    if returns.band is None or not returns.enough:
        return "the log is too short for its band to be trusted"
    low, _ = returns.band
    if returns.actual < low:
        return "it is below its band, but the play was not always best"
    return None
