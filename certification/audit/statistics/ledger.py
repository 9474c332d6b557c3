"""The ledger adds up a log's bets, so that their return can be compared with the theory."""

from collections import defaultdict
from dataclasses import replace

from certification.analysis.analyser import Analyser
from certification.analysis.figures import Figures
from certification.analysis.lines_of_play import turns_on_play
from certification.audit.statistics.bounded_band import reach_of, variance_at_stake
from certification.audit.statistics.line_pays import LinePays
from certification.audit.statistics.other_tables import with_fits
from certification.audit.statistics.returns import LEAST_ROUNDS, BetsMade, Returns, compare
from certification.audit.statistics.rounds_of_bets import RoundsOfBets, SettledBet
from certification.audit.statistics.swings import BetInRound, Swing, SwingAdder, UnitBet
from certification.counting.questions import Questions
from rules.basics.money import Cents
from rules.model.game import Game
from rules.model.steps import PLAYER
from rules.referee.settlement import Settlement


class Ledger:
    """The bets of a log, and what was paid on them. The round is the trial, and not the row."""

    def __init__(self, analyser: Analyser) -> None:
        self._analyser = analyser
        self._game = analyser.game
        self._logged: Cents = 0
        # These two are by kind of bet and stake. The figures are found at the end.
        self._counts: dict[tuple[str, Cents], int] = defaultdict(int)
        self._figures: dict[tuple[str, Cents], Figures] = {}
        self._rounds = RoundsOfBets()
        self._line_pays = LinePays(self._game)

    @property
    def outside_limits(self) -> int:
        """The number of stakes that are outside the table's limits."""
        outside = 0
        for (bet, stake), count in self._counts.items():
            if not self._game.bets[bet].limits.allow(stake):
                outside += count
        return outside

    def add(self, right: Settlement, logged: Cents, round_number: int) -> None:
        """Adds one seat's bets. Rounds are numbered from 0, in the order that the log has them."""
        turn = self._game.turn
        self._logged += logged
        for name, net in right.nets_by_opening_bet().items():
            result = right.bets[name]
            stake = result.stake_cents
            if turn:
                # The figures are per opening bet, and moves may have added to that.
                stake = right.history.wagers[name].stake
            self._counts[result.bet.kind, stake] += 1
            self._rounds.add(round_number, name, stake, net)
        self._line_pays.add(right, logged)

    def returns(self, not_best: int, *, was_paid_rightly: bool = False) -> Returns | None:
        """The returns of all the bets, or None if there are none."""
        if not self._counts:
            return None
        bets = []
        for (bet, stake), count in self._counts.items():
            self._figures[bet, stake] = self._analyser.analyse(bet).at_stake(self._game, stake)
            is_offered = bet not in self._game.opening_bets
            bets.append(BetsMade(bet, count, stake, self._figures[bet, stake], is_offered))
        rounds = self._rounds.rounds
        swing = None
        has_splits = any(made.figures.split_hands for made in bets)
        if rounds >= LEAST_ROUNDS or not has_splits:
            swing = self._swing()
        returns = replace(
            compare(bets, self._logged, rounds, swing, not_best),
            line_pays=self._line_pays.found(),
            was_paid_rightly=was_paid_rightly,
        )
        return with_fits(self._analyser, bets, returns)

    def _swing(self) -> Swing:
        units = self._unit_bets()
        shared = {kind for kind, _ in units if _ends_alike_at_every_seat(self._game, kind)}

        def in_round(bet: SettledBet) -> BetInRound:
            kind = self._game.bet(bet.name).kind
            mean_net = round(-bet.stake * self._figures[kind, bet.stake].house_edge)
            shared_as = bet.name if kind in shared else None
            return BetInRound(units[kind, bet.stake], bet.stake, bet.net - mean_net, shared_as)

        adder = SwingAdder()
        bets = list(map(in_round, self._rounds.bets))
        for numbers, rounds in self._rounds:
            adder.add([bets[number] for number in numbers], rounds)
        return adder.total()

    def _unit_bets(self) -> dict[tuple[str, Cents], UnitBet]:
        """By kind and stake. Stakes that caps and rounding treat alike share one."""
        units = {}
        by_nets: dict[object, UnitBet] = {}
        for (kind, stake), figures in self._figures.items():
            nets = kind, *(outcome.net for outcome in figures.outcomes)
            if nets not in by_nets:
                headline = self._analyser.with_variance(kind)
                variance = variance_at_stake(self._game, headline, figures)
                by_nets[nets] = UnitBet.of(figures, variance, reach_of(self._game, figures))
            units[kind, stake] = by_nets[nets]
        return units


def _ends_alike_at_every_seat(game: Game, kind: str) -> bool:
    """Whether a bet turns on nothing but the cards, spin or roll that all seats share."""
    if turns_on_play(game, game.bets[kind]):
        return False
    if not game.seats_hold_cards:
        return True
    hands = Questions.asked_by(game, game.counted_with(kind)).hands
    return not any(PLAYER in hand.places for hand in hands)
