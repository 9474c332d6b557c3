"""An actual return beside the theoretical one, as JSON."""

from certification.audit.statistics.notes import notes_on_returns
from certification.audit.statistics.returns import Returns
from pitbook.payloads.values import Payload, money_json
from rules.basics.numbers import rounded

# The ends of a band rest on a square root, and so cannot be given exactly.
_BAND_PLACES = 6


def returns_json(returns: Returns) -> Payload:
    band = None
    if returns.band:
        band = [f"{rounded(end, _BAND_PLACES):f}" for end in returns.band]
    return {
        "staked": money_json(returns.staked),
        "actual": str(returns.actual),
        "theoretical": str(returns.theoretical),
        "band": band,
        "enough": returns.enough,
        "not_best": returns.not_best,
        "alert": returns.alert,
        "notes": notes_on_returns(returns),
    }
