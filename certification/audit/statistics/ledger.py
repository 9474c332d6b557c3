"""The ledger adds up a log's bets, so that their return can be compared with the theory."""

from array import array
from collections import defaultdict
from fractions import Fraction
from math import ceil

from certification.analysis.analyser import Analyser
from certification.analysis.figures import Figures
from certification.audit.statistics.bounded_band import reach_of, variance_at_stake
from certification.audit.statistics.returns import (
    LEAST_ROUNDS,
    BetsMade,
    Returns,
    Swing,
    compare,
    compare_by_bound,
)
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
        # These four are by kind of bet and stake.
        self._counts: dict[tuple[str, Cents], int] = defaultdict(int)
        self._figures: dict[tuple[str, Cents], Figures] = {}
        self._mean_nets: dict[tuple[str, Cents], Cents] = {}
        self._reaches: dict[tuple[str, Cents], Cents] = {}
        # For each round, the sum of its bets' departures so far.
        self._departures = array("d")
        self._covariance = 0.0
        # For each round of a game with a turn, the most that all its bets could have departed.
        self._reach_of_rounds = array("d")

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
        turn = right.game.turn
        while len(self._departures) <= round_number:
            self._departures.append(0)
            if turn:
                self._reach_of_rounds.append(0)
        self._rows += 1
        self._logged += logged
        for name, net in right.nets_by_opening_bet().items():
            result = right.bets[name]
            stake = result.stake_cents
            if turn:
                # The figures are per opening bet, and moves may have added to that.
                stake = right.history.wagers[name].stake
            bet_and_stake = result.bet.kind, stake
            self._counts[bet_and_stake] += 1
            mean_net = self._mean_nets.get(bet_and_stake)
            if mean_net is None:
                mean_net = self._work_out_mean_net(*bet_and_stake)
            departure = net - mean_net
            self._covariance += 2 * departure * self._departures[round_number]
            self._departures[round_number] += departure
            if turn:
                self._reach_of_rounds[round_number] += self._reaches[bet_and_stake]

    def returns(self, not_best: int) -> Returns | None:
        """The returns of all the bets, or None if there are none."""
        if not self._rows:
            return None
        bets = []
        for (bet, stake), count in self._counts.items():
            is_offered = bet not in self._analyser.game.opening_bets
            bets.append(BetsMade(count, stake, self._figures[bet, stake], is_offered))
        if any(made.figures.split_hands for made in bets):
            return compare_by_bound(bets, self._logged, self._rows, self._swing(), not_best)
        return compare(bets, self._logged, self._rows, Fraction(self._covariance), not_best)

    def _swing(self) -> Swing | None:
        """None for a short log, whose return raises no alert."""
        if self._rows < LEAST_ROUNDS:
            return None
        headlines = {bet: self._analyser.with_variance(bet) for bet in self._headline_figures}
        variance = max(Fraction(self._covariance), Fraction(0))
        for (bet, stake), count in self._counts.items():
            figures = self._figures[bet, stake]
            of_one = variance_at_stake(self._analyser.game, headlines[bet], figures)
            variance += count * stake**2 * of_one
        return Swing(variance, Fraction(max(self._reach_of_rounds)))

    def _work_out_mean_net(self, bet: str, stake: Cents) -> Cents:
        """The mean net of a bet at a stake that is new to the ledger. Its figures are kept."""
        if bet not in self._headline_figures:
            self._headline_figures[bet] = self._analyser.analyse(bet)
        figures = self._headline_figures[bet].at_stake(self._analyser.game, stake)
        self._figures[bet, stake] = figures
        self._reaches[bet, stake] = ceil(stake * reach_of(self._analyser.game, figures))
        self._mean_nets[bet, stake] = round(-stake * figures.house_edge)
        return self._mean_nets[bet, stake]
