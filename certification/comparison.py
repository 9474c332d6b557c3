"""Two games side by side, with how each bet does for the house in each."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import TYPE_CHECKING, NamedTuple

from certification.analysis.analyser import BetAnalysis
from certification.analysis.risk import TopAward, top_award
from certification.analysis.together import Together
from certification.checks.warnings.together import warnings_about
from rules.basics.currency import Currency
from rules.basics.money import Cents
from rules.basics.numbers import rounded
from rules.basics.words import listing
from rules.comparing.difference import Difference
from rules.model.bets import Bet
from rules.model.game import Game
from rules.model.procedure import Procedure

if TYPE_CHECKING:
    from certification.analysis.caps.seat_edges import SeatEdges
    from certification.analysis.lasting.backing import WithMostBehind
    from certification.analysis.prizes.returns import PrizeReturns


class Traffic(NamedTuple):
    """How much is bet at a table."""

    # Where bets last, these are the rolls or spins on which a bet works.
    rounds_an_hour: int
    seats: int
    # What each seat puts on the bet in each round.
    stake: Cents

    def stake_on(self, bet: Bet) -> Cents:
        """A bet with prizes is made at the stake that they are stated for."""
        return bet.stake or self.stake


class Offered(NamedTuple):
    """How much of a bet that is offered during the round a seat can make."""

    # The share of rounds in which it is offered.
    chance: Fraction
    # The most that may be staked beside the traffic's stake.
    stake: Cents


class HouseResult(NamedTuple):
    """How one bet does for the house in one of the two games."""

    # With no cap and no rounding.
    figures: BetAnalysis
    # The house's theoretical win in an hour, in cents, after caps and rounding at the stake.
    hourly: Fraction
    # The money that this win is made on, in cents an hour.
    wagered: Fraction
    edge_at_stake: Fraction
    currency: Currency
    # For an offered bet, whose `hourly` supposes that every seat takes it in full every time.
    offered: Offered | None = None
    # For a side bet that turns on the play: it and the main bet, when both are played for.
    together: Together | None = None
    # With the most that may be staked behind it, of each bet that can be.
    backed: "Sequence[WithMostBehind]" = ()
    # For a bet that pays money: its return in parts, at the stake and the seats of the `hourly`.
    prizes: "PrizeReturns | None" = None

    @property
    def top_award(self) -> TopAward | None:
        """That of a whole round, which is not known where hands are split."""
        if self.figures.split_hands:
            return None
        return top_award(self.figures)

    @property
    def share_kept(self) -> Fraction:
        """The edge that the win an hour rests on: at the stake, per roll, or in the long run."""
        return self.hourly / self.wagered if self.wagered else self.edge_at_stake

    @property
    def is_only_bounded(self) -> bool:
        """Whether the win an hour is only the least that it can be, as with some meters."""
        long_run = self.prizes.long_run if self.prizes else None
        return long_run is not None and long_run.exact is None

    @property
    def hourly_cents(self) -> Cents:
        """The win in an hour, to the nearest amount that can be paid."""
        smallest = self.currency.smallest
        return int(rounded(self.hourly / smallest, 0)) * smallest


class BeforeAndAfter(NamedTuple):
    """One bet in both games. It is None in a game that has no such bet."""

    before: HouseResult | None
    after: HouseResult | None

    @property
    def by_game(self) -> dict[str, HouseResult]:
        """Those that there are, under the words "before" and "after"."""
        return {when: result for when, result in self._asdict().items() if result}

    @property
    def action_to_keep_win(self) -> Fraction | None:
        """The share by which the money wagered must rise, for the house to win what it did.

        It is negative where the house can afford to lose some. There is none unless both games
        have the bet, and the house has the edge in both.
        """
        if self.before is None or self.after is None:
            return None
        if self.before.share_kept <= 0 or self.after.share_kept <= 0:
            return None
        return self.before.share_kept / self.after.share_kept - 1

    @property
    def is_only_bounded(self) -> bool:
        return any(result.is_only_bounded for result in self.by_game.values())


@dataclass(frozen=True)
class GameComparison:
    """Two games side by side: the rules that differ, and how each bet does in each."""

    old: Game
    new: Game
    traffic: Traffic
    changes: list[Difference]
    bets: dict[str, BeforeAndAfter]
    # In each game, the main bet with the side bets that turn on the play.
    old_together: Sequence[Together] = ()
    new_together: Sequence[Together] = ()
    # In each game that has shared caps and maximums, a seat's edges with every bet at its maximum.
    old_under_caps: "SeatEdges | None" = None
    new_under_caps: "SeatEdges | None" = None

    @property
    def has_runs(self) -> bool:
        return self.old.has_runs or self.new.has_runs

    @property
    def procedure_differs(self) -> bool:
        """Whether the procedures differ, apart from the place of a bet that only one game has."""
        shared_bets = self.old.bets.keys() & self.new.bets.keys()
        return _procedure_for(self.old, shared_bets) != _procedure_for(self.new, shared_bets)

    @property
    def warnings(self) -> list[str]:
        """A sentence for another currency, a stake outside the limits, or bets unsafe together."""
        return self.warnings_calling(self.old.name, self.new.name)

    def warnings_calling(self, old_name: str, new_name: str) -> list[str]:
        """The same warnings, with other names for the two games."""
        warnings = []
        if self.old.currency != self.new.currency:
            warnings.append(
                f"The currency changes from {self.old.currency.code} to {self.new.currency.code}. "
                "Amounts are compared as they stand, and are not converted."
            )
        for name, game in ((old_name, self.old), (new_name, self.new)):
            for bet in game.opening_bets.values():
                if breach := bet.limits.breach(self.traffic.stake_on(bet), game.currency):
                    warnings.append(f"In {name}, this stake on {bet.label} is {breach}.")
        if labels := self._off_at_other_times():
            warnings.append(
                f"The change moves when these bets are off: {listing(labels)}. The win an hour "
                "goes by the time for which a bet works, so it does not price that."
            )
        for when, sets in (("Before", self.old_together), ("After", self.new_together)):
            for warning in warnings_about(sets):
                warnings.append(f"{when} the change: {warning}")
        return warnings

    def _off_at_other_times(self) -> list[str]:
        labels = []
        for name, new in self.new.bets.items():
            old = self.old.bets.get(name)
            if old and old.lasting and new.lasting and old.lasting.off_when != new.lasting.off_when:
                labels.append(new.label)
        return labels


def _procedure_for(game: Game, bets: Collection[str]) -> Procedure:
    """The game's procedure, with only these bets in its order of paying."""
    order = tuple(bet for bet in game.procedure.order if bet in bets)
    return replace(game.procedure, order=order)
