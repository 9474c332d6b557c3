"""Best play for the main bet and some side bets together, at given stakes.

The method is asked for all the bets at once, and compares choices by the sum of their nets.
"""

from collections.abc import Mapping
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from certification.analysis.cache import CachedCount, cache_entry
from certification.analysis.counts import Counts
from certification.analysis.lines_of_play import stake_matters
from certification.analysis.pricing import Pricer
from certification.counting.facts import Facts, Totals, Value
from certification.methods.method import Method
from certification.resources import Resources
from rules.basics.money import Cents
from rules.model.choices import Play
from rules.model.game import Game


class _Share(NamedTuple):
    """One bet's part in the sum."""

    bet: str
    # Its stake, as a share of all the opening stakes.
    weight: Fraction
    # Its stake, only where caps or rounding change a result.
    stake: Cents | None


class JointPlay:
    """A solver for the bets of one game together. It solves each ratio of stakes only once."""

    def __init__(self, game: Game, counts: Counts, resources: Resources) -> None:
        self._game = game
        self._counts = counts
        self._resources = resources
        self._values: dict[tuple[str, Cents | None], Value] = {}
        self._nets: dict[tuple[_Share, ...], Fraction] = {}

    def net(self, stakes: Mapping[str, int], *, in_cents: bool) -> Fraction:
        """The player's mean net in a round, in the unit of the stakes.

        The main bet comes first, and its stake may be 0. Caps and rounding apply to stakes that are
        `in_cents`. Any others only give a ratio.
        """
        total = sum(stakes.values())
        shares = []
        for name, stake in stakes.items():
            is_capped = in_cents and stake_matters(self._game, self._game.bets[name], stake)
            shares.append(_Share(name, Fraction(stake, total), stake if is_capped else None))
        key = tuple(shares)
        if key not in self._nets:
            self._nets[key] = self._solve_or_read(key)
        return total * self._nets[key]

    def _solve_or_read(self, shares: tuple[_Share, ...]) -> Fraction:
        openings = [self._game.bets[share.bet] for share in shares]
        method = self._counts.together(openings)
        # The digest of the rules leaves out what a meter reads.
        readings = [bet.meter.reading for bet in openings if bet.meter]
        terms = "together", shares, *readings
        entry = cache_entry(self._resources, method, self._game, openings[0], *terms)
        if entry and (cached := entry.read()):
            return Fraction(cached.details)
        net = self._solve(method, shares)
        if entry:
            entry.write(CachedCount(Totals(), details=str(net)))
        return net

    def _solve(self, method: Method, shares: tuple[_Share, ...]) -> Fraction:
        parts = [(share.weight, self._value_of(share)) for share in shares]

        @cache
        def value(facts: Facts, play: Play) -> Fraction:
            return sum((weight * net(facts, play) for weight, net in parts), Fraction(0))

        totals = method.solve(value).totals
        won = sum(deals * value(facts, play) for (play, facts), deals in totals.items())
        return Fraction(won) / totals.total()

    def _value_of(self, share: _Share) -> Value:
        """One bet's net, which is the same at every ratio and so is priced once."""
        key = share.bet, share.stake
        if key not in self._values:
            pricer = Pricer(self._game, self._game.bets[share.bet], share.stake)
            self._values[key] = cache(pricer.value)
        return self._values[key]
