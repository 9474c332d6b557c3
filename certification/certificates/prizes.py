"""What a certificate holds of a bet that pays money. FROZEN, as `format_1.py` is."""

from fractions import Fraction
from typing import Any

from certification.analysis.prizes.returns import PrizeReturns, numbers_of_players
from rules.basics.money import as_decimal
from rules.basics.numbers import rounded
from rules.model.game import Game


def prizes_json(game: Game, returns: PrizeReturns) -> dict[str, Any]:
    """The keys that such a bet has, besides those of every bet."""
    record: dict[str, Any] = {
        "prize_stake": str(as_decimal(returns.stake)),
        "fixed_return": str(returns.fixed),
        **_among_players(returns),
    }
    if meter := returns.meter:
        record |= {
            "meter": str(as_decimal(meter.reading)),
            "seed": str(as_decimal(meter.seed)),
            "return_per_10000": str(returns.per_step),
            "fixed_prizes_come_off_meter": bool(meter.fixed_taken),
            "mean_meter": _money(returns.mean_meter),
            "long_run": None,
        }
    if long_run := returns.long_run:
        record["long_run"] = {
            "fixed": str(long_run.fixed),
            "contribution": str(long_run.contribution),
            "reseeding": str(long_run.reseeding),
            "envy": str(long_run.envy),
            "top_up_bounds": [str(long_run.least_top_up), str(long_run.most_top_up)],
        }
    if returns.envy_each:
        record["by_players"] = []
        for players in numbers_of_players(game, returns):
            among = returns.among(players)
            row = {**_among_players(among), "house_edge": str(1 - among.total)}
            record["by_players"].append(row)
    return record


def _among_players(returns: PrizeReturns) -> dict[str, Any]:
    """The figures that turn on the number of players."""
    record: dict[str, Any] = {"players": returns.players, "envy_return": str(returns.envy)}
    if returns.meter:
        long_run = returns.long_run
        record["break_even_meter"] = _money(returns.break_even)
        record["long_run_return"] = None
        record["long_run_bounds"] = None
        if long_run:
            record["long_run_bounds"] = [str(long_run.least), str(long_run.most)]
        if long_run and long_run.exact is not None:
            record["long_run_return"] = str(long_run.exact)
    return record


def _money(cents: Fraction | None) -> str | None:
    """To the nearest hundredth. The exact amount follows from the returns beside it."""
    if cents is None:
        return None
    return f"{rounded(cents / 100, 2):f}"
