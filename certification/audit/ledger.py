"""The ledger adds up a log's bets, so that their return can be compared with the theory."""

from array import array
from collections import defaultdict
from fractions import Fraction

from certification.analysis.analyser import Analyser
from certification.analysis.figures import Figures
from certification.audit.returns import BetsMade, Returns, compare
from rules.basics.money import Cents
from rules.referee.settlement import Settlement


class Ledger:
    """The bets of a log, and what was paid on them.

    Bets in one round share cards, and so tend to win and lose together. That covariance is measured
    from the log, as the products of the amounts by which their results depart from the mean.
    """

    def __init__(self, analyser: Analyser) -> None:
        self._analyser = analyser
        self._rows = 0
        self._logged: Cents = 0
        # By kind of bet, before caps and rounding.
        self._headline_figures: dict[str, Figures] = {}
        # These three are by kind of bet and stake.
        self._counts: dict[tuple[str, Cents], int] = defaultdict(int)
        self._figures: dict[tuple[str, Cents], Figures] = {}
        self._mean_nets: dict[tuple[str, Cents], Cents] = {}
        # For each round, the sum of its bets' departures so far.
        self._departures = array("d")
        self._covariance = 0.0

    @property
    def outside_limits(self) -> int:
        """The number of stakes that are outside the table's limits."""
        outside = 0
        for (bet, stake), count in self._counts.items():
            if self._analyser.game.bets[bet].limits.breach(stake):
                outside += count
        return outside

    def add(self, right: Settlement, logged: Cents, round_number: int) -> None:
        """Adds one seat's bets. Rounds are numbered from 0, in the order that the log has them."""
        while len(self._departures) <= round_number:
            self._departures.append(0)
        self._rows += 1
        self._logged += logged
        for name, net in right.nets_by_opening_bet().items():
            result = right.bets[name]
            bet_and_stake = result.bet.kind, result.stake_cents
            self._counts[bet_and_stake] += 1
            mean_net = self._mean_nets.get(bet_and_stake)
            if mean_net is None:
                mean_net = self._work_out_mean_net(*bet_and_stake)
            departure = net - mean_net
            self._covariance += 2 * departure * self._departures[round_number]
            self._departures[round_number] += departure

    def returns(self, not_best: int) -> Returns | None:
        """The returns of all the bets, or None if there are none."""
        if not self._rows:
            return None
        bets = []
        for (bet, stake), count in self._counts.items():
            bets.append(BetsMade(count, stake, self._figures[bet, stake]))
        return compare(bets, self._logged, self._rows, Fraction(self._covariance), not_best)

    def _work_out_mean_net(self, bet: str, stake: Cents) -> Cents:
        """The mean net of a bet at a stake that is new to the ledger. Its figures are kept."""
        if bet not in self._headline_figures:
            self._headline_figures[bet] = self._analyser.analyse(bet)
        figures = self._headline_figures[bet].at_stake(self._analyser.game, stake)
        self._figures[bet, stake] = figures
        self._mean_nets[bet, stake] = round(-stake * figures.house_edge)
        return self._mean_nets[bet, stake]
