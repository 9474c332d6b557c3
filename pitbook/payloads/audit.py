"""An audit of a log, or of bare totals, as JSON."""

from certification.audit.accounting import Accounting
from certification.audit.findings import Audit, Mispay, Place, Problem, StaffTotals, StillUp
from certification.audit.statistics.returns import Returns
from certification.audit.summary.remarks import audit_warnings
from certification.audit.summary.verdict import not_checked
from certification.audit.totals import BetTotals
from pitbook.payloads.returns import returns_json
from pitbook.payloads.settlement import settlement_json
from pitbook.payloads.values import Payload, money_json
from rules.model.game import Game
from rules.referee.settle import settle


def audit_json(game: Game, audit: Audit) -> Payload:
    payload: Payload = {
        "passed": audit.passed,
        "currency": audit.currency.code,
        "rows": audit.rows,
        "settled": audit.settled,
        "mispays": [_mispay_json(game, mispay) for mispay in audit.mispays],
        "wrong_winners": list(map(_problem_json, audit.wrong_winners)),
        "impossible": list(map(_problem_json, audit.impossible)),
        "rejected": list(map(_problem_json, audit.rejected)),
        "stakes_outside_limits": audit.outside_limits,
        "odd_stakes": list(map(_place_json, audit.odd_stakes)),
        "repeated": list(map(_place_json, audit.repeated)),
        "ignored_columns": audit.accounting.ignored_columns,
        "passed_over": _passed_over_json(audit.accounting),
        "read_as": _read_as_json(audit.accounting),
        "results_only": audit.results_only,
        "not_checked": [{"what": what, "why": why} for what, why in not_checked(audit).items()],
        "warnings": audit_warnings(game, audit),
        "staff": {name: _staff_json(audit.staff[name]) for name in sorted(audit.staff)},
        "return": returns_json(audit.returns) if audit.returns else None,
    }
    if game.setting:
        payload["wrong_settings"] = list(map(_problem_json, audit.wrong_settings))
    if audit.still_up is not None:
        payload["standing"] = list(map(_still_up_json, audit.still_up))
    return payload


def totals_json(game: Game, totals: BetTotals, returns: Returns) -> Payload:
    return {
        "passed": not returns.alert,
        "currency": game.currency.code,
        "bet": totals.bet,
        "rounds": totals.rounds,
        "return": returns_json(returns),
    }


def _passed_over_json(accounting: Accounting) -> list[Payload]:
    return [
        {"sheet": sheet, "rows": rows, "why": why}
        for (sheet, why), rows in accounting.passed_over.items()
    ]


def _read_as_json(accounting: Accounting) -> Payload:
    return {
        "encoding": accounting.file.encoding,
        "separator": accounting.file.separator,
        "decimal_mark": accounting.decimal_mark,
        "rounds_told_apart_by": accounting.rounds_told_apart_by,
    }


def _place_json(place: Place) -> Payload:
    payload = {"round": place.round, "row": place.row}
    if place.sheet:
        payload["sheet"] = place.sheet
    return payload


def _still_up_json(left: StillUp) -> Payload:
    bets = {name: money_json(stake) for name, stake in left.stakes.items()}
    return {**_place_json(left.place), "table": left.table, "seat": left.seat, "bets": bets}


def _problem_json(problem: Problem) -> Payload:
    payload = {**_place_json(problem.place), "why": problem.why}
    if problem.column:
        payload["column"] = problem.column
    if problem.breach:
        payload["kind"] = problem.breach
    if problem.is_in_doubt:
        payload["in_doubt"] = True
    return payload


def _mispay_json(game: Game, mispay: Mispay) -> Payload:
    payload = {
        **_place_json(mispay.place),
        "staff": mispay.staff,
        "seat": mispay.seat,
        "logged": money_json(mispay.logged),
        "correct": money_json(mispay.correct),
        "overpaid": money_json(mispay.logged - mispay.correct),
        "mistake": mispay.did,
        "mistake_kind": mispay.slip,
    }
    if mispay.working:
        payload["why"] = mispay.working
    if mispay.played:
        payload["bets"] = settlement_json(settle(game, mispay.played))["bets"]
    return payload


def _staff_json(totals: StaffTotals) -> Payload:
    return {
        "rows": totals.rows,
        "mispays": totals.mispays,
        "overpaid": money_json(totals.overpaid),
        "underpaid": money_json(totals.underpaid),
        "mistakes": dict(totals.slips.most_common()),
    }
