"""The cells that a bet has in each column of its table."""

from typing import NamedTuple


class Column(NamedTuple):
    """One column of a bet's table, from the top down."""

    house_edge: str = ""
    edge_per_resolved: str = ""
    edge_per_roll: str = ""
    return_to_player: str = ""
    hit_frequency: str = ""
    standard_deviation: str = ""
    top_award: str = ""
    odds_against: str = ""
    fixed_return: str = ""
    meter_return: str = ""
    envy: str = ""
    break_even: str = ""
    long_run: str = ""
    hourly_win: str = ""
