"""The house edge on all of a seat's bets together, under the caps on a hand and on the table."""

from collections.abc import Collection, Mapping
from fractions import Fraction
from typing import TYPE_CHECKING, NamedTuple

from certification.analysis.caps.table_cut import most_cut_from_a_seat
from certification.analysis.caps.winnings import Winnings, bet_by_bet, counted_together
from certification.analysis.caps.worst_round import seats_at_a_full_table
from certification.analysis.lines_of_play import most_won
from rules.basics.money import Cents
from rules.model.game import Game

if TYPE_CHECKING:
    from certification.analysis.analyser import Analyser


class Bounds(NamedTuple):
    """Two figures between which a third must lie."""

    least: Fraction
    most: Fraction

    @property
    def exact(self) -> Fraction | None:
        return self.least if self.least == self.most else None


class SeatEdges(NamedTuple):
    """A seat's mean loss, as a share of all its opening stakes."""

    stakes: Mapping[str, Cents]
    # The bets' own figures added up, in which each has the caps to itself.
    bet_by_bet: Fraction
    # With no other seat at the table.
    alone: Bounds
    # The mean of the seats at a full table, where all bet and play as this one does alone.
    at_a_full_table: Bounds
    seats: int
    # Whether play is the best for all the bets together, and not for the main bet alone.
    is_played_together: bool


def maximum_stakes(game: Game, openings: Collection[str]) -> dict[str, Cents] | None:
    """Each of these bets at its maximum. None unless they all have one."""
    stakes = {}
    for name in openings:
        maximum = game.bets[name].limits.maximum
        if not maximum:
            return None
        stakes[name] = maximum
    return stakes


def seat_edges(analyser: "Analyser", stakes: Mapping[str, Cents]) -> SeatEdges:
    game = analyser.game
    caps = game.caps
    assert caps
    seats = seats_at_a_full_table(game)
    # Seats that keep to this can never pass the table's cap.
    safe = Fraction(caps.alone)
    if caps.per_table:
        safe = min(safe, Fraction(caps.per_table, seats))
    can_be_cut = sum(most_won(game, game.bets[name], stakes[name]) for name in stakes) > safe
    together = counted_together(analyser, stakes) if can_be_cut else None
    won = together or bet_by_bet(analyser, stakes)

    cut_alone = Bounds(won.least_cut(caps.alone), won.most_cut(caps.alone))
    cut_at_a_table = _cut_at_a_table(analyser, won, cut_alone, safe, seats)
    staked = sum(stakes.values())

    def edges(cut: Bounds) -> Bounds:
        return Bounds((cut.least - won.mean_net) / staked, (cut.most - won.mean_net) / staked)

    # Envy is outside the caps, and is left out of all three figures.
    own_nets = [stake * analyser.analyse(name, stakes).mean_net for name, stake in stakes.items()]
    return SeatEdges(
        stakes=stakes,
        bet_by_bet=-sum(own_nets, Fraction(0)) / staked,
        alone=edges(cut_alone),
        at_a_full_table=edges(cut_at_a_table),
        seats=seats,
        is_played_together=together is not None,
    )


def _cut_at_a_table(
    analyser: "Analyser", won: Winnings, alone: Bounds, safe: Fraction, seats: int
) -> Bounds:
    """Other seats can only add to a cut, and add most if they all win just when this one does."""
    game = analyser.game
    caps = game.caps
    assert caps
    most = won.most_cut(safe)
    if not game.seats_hold_cards:
        return Bounds(won.least_cut(safe), most)  # Every seat does win together.
    if most > alone.most and won.most_by_tests:
        by_the_table = most_cut_from_a_seat(game, analyser.counts, won.most_by_tests, seats)
        if by_the_table is not None:
            by_the_hand = won.most_cut(caps.per_hand) if caps.per_hand else 0
            most = min(most, by_the_hand + by_the_table)
    return Bounds(alone.least, most)
