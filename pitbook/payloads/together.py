"""Side bets that are played for together with the main bet, as JSON."""

from collections.abc import Iterable
from typing import assert_never

from certification.analysis.together import JointResult, Staking, Together
from pitbook.payloads.values import Payload, money_json


def together_json(together: Together) -> Payload:
    """A figure that is not known is null."""
    payload: Payload = {"house_edge": None, "player_gains": None, "at_limits": []}
    if together.obstacle:
        return payload
    payload["player_gains"] = bool(together.gains)
    for result in together.results:
        match result.staking:
            case Staking.EQUAL:
                payload["house_edge"] = str(-result.net)
            case Staking.AT_LIMITS | Staking.BEFORE_CAPS:
                payload["at_limits"].append(_at_limits_json(together, result))
            case Staking.UNBOUNDED:
                payload["unbounded_house_edge"] = str(-result.net)
            case Staking.ALONE:
                payload["alone_house_edge"] = str(-result.net)
            case _:
                assert_never(result.staking)
    return payload


def pairs_json(sets: Iterable[Together]) -> Payload:
    """Each side bet with the main bet, by the side bet's name."""
    pairs = {}
    for together in sets:
        if len(together.sides) == 1:
            pairs[together.sides[0].name] = together_json(together)
    return pairs


def _at_limits_json(together: Together, result: JointResult) -> Payload:
    return {
        "stakes": {bet: money_json(stake) for bet, stake in result.stakes.items()},
        "caps_and_rounding": result.staking is Staking.AT_LIMITS,
        "house_edge": str(-result.net / result.stakes[together.main.name]),
    }
