"""The returns of a bet with prizes or envy that a profile's limits are held to."""

from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

from certification.analysis.analyser import Analyser
from certification.analysis.prizes.returns import PrizeReturns, full_table
from rules.basics.money import Cents
from rules.basics.numbers import percent
from rules.basics.words import counted


class HeldReturn(NamedTuple):
    """The return that is worst for a limit."""

    exact: Fraction
    # Which return it is, as the end of a requirement.
    which: str
    found: str


def where_least(returns: PrizeReturns) -> str:
    """Which return is the least, as the end of a requirement. Empty if there is only one."""
    terms = []
    if returns.meter:
        terms.append(" at the meter's seed")
    if returns.envy_each:
        terms.append(" with no envy")
    return "".join(terms)


def greatest_return(analyser: Analyser, bet: str, stakes: Mapping[str, Cents]) -> HeldReturn:
    """The return with a full table's envy and, where there is a meter, in the long run.

    A meter has no highest reading, so no maximum can hold at every one.
    """
    players = full_table(analyser.game)
    analysis = analyser.at(None, players).analyse(bet, stakes)
    returns = analysis.prizes
    assert returns
    among = f" with {counted(players, 'player')}" if returns.envy_each else ""
    at_the_seed = analysis.return_to_player
    long_run = returns.long_run
    if long_run is None:
        return HeldReturn(at_the_seed, among, percent(at_the_seed))
    not_checked = "; not checked at readings above the seed"
    if at_the_seed > long_run.most:
        which = f" at the meter's seed{among}"
        return HeldReturn(at_the_seed, which, percent(at_the_seed) + not_checked)
    return HeldReturn(long_run.most, f" in the long run{among}", long_run.text + not_checked)
