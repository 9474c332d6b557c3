"""An actual return beside the theoretical one, as JSON."""

from typing import assert_never

from certification.audit.statistics.fits import (
    Change,
    Fit,
    LinePay,
    NoCommission,
    OtherLetter,
    OtherPay,
    ParentTable,
)
from certification.audit.statistics.notes import notes_on_returns, one_time_in
from certification.audit.statistics.returns import Distance, Returns
from pitbook.payloads.values import Payload, money_json
from rules.basics.numbers import rounded
from rules.model.pays import pay_text

# These rest on a square root, and so cannot be given exactly.
_BAND_PLACES = 6
_DEVIATION_PLACES = 2


def returns_json(returns: Returns) -> Payload:
    band = None
    if returns.band:
        band = [f"{rounded(end, _BAND_PLACES):f}" for end in returns.band]
    deviations = None
    chance = None
    if returns.distance:
        deviations = f"{rounded(returns.distance.deviations, _DEVIATION_PLACES):f}"
        chance = _chance_json(returns.distance)
    return {
        "staked": money_json(returns.staked),
        "actual": str(returns.actual),
        "theoretical": str(returns.theoretical),
        "band": band,
        "enough": returns.enough,
        "not_best": returns.not_best,
        "alert": returns.alert,
        "notes": notes_on_returns(returns),
        "rounds": returns.rounds,
        "standard_deviations": deviations,
        "covariance_estimated": returns.is_estimated,
        "chance": chance,
        "fits": list(map(_fit_json, returns.fits)),
        "line_pays": list(map(_line_pay_json, returns.line_pays)),
    }


def _chance_json(distance: Distance) -> Payload | None:
    if distance.chance is None:
        return None
    return {"one_in": one_time_in(distance), "at_most": distance.is_at_most}


def _fit_json(fit: Fit) -> Payload:
    return {"paytable": fit.table, **_change_json(fit.change), "theoretical": str(fit.theoretical)}


def _line_pay_json(found: LinePay) -> Payload:
    counts = {"mispays": found.mispays, "wins": found.wins}
    return {"paytable": found.table, **_change_json(found.change), **counts}


def _change_json(change: Change) -> Payload:
    match change:
        case OtherLetter(letter):
            return {"letter": letter}
        case ParentTable(parent):
            return {"parent": parent}
        case NoCommission(bet):
            return {"no_commission_on": bet}
        case OtherPay(line=line, pay=pay, in_place_of=in_place_of):
            return {"line": line, "pays": pay_text(pay), "in_place_of": pay_text(in_place_of)}
        case _:
            assert_never(change)
