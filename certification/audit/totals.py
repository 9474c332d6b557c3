"""An audit with no log: the bare totals of one bet, held to the theory."""

from fractions import Fraction
from typing import NamedTuple

from certification.analysis.analyser import Analyser
from certification.analysis.nets import paid_first
from certification.audit.statistics.bounded_band import range_of_net, reach_of
from certification.audit.statistics.other_tables import with_fits
from certification.audit.statistics.returns import BetsMade, Returns, compare
from certification.audit.statistics.swings import BetInRound, SwingAdder, UnitBet
from certification.resources import UNWATCHED, Resources
from rules.basics.errors import InputError
from rules.basics.money import (
    Cents,
)
from rules.basics.numbers import parse_whole
from rules.basics.typed_money import read_money, read_positive, read_stake
from rules.model.bets import Bet, Role
from rules.model.game import Game

_MOST_ROUNDS = 10**12


class BetTotals(NamedTuple):
    """How often an opening bet was made at one stake, and the players' net result."""

    bet: str
    rounds: int
    stake: Cents
    net: Cents


def read_totals(
    game: Game, bet: str, rounds: str, stake: str, result: str, *, includes_stakes: bool
) -> BetTotals:
    """Reads totals as they were typed.

    `result` is the players' net result or, if it `includes_stakes`, all that was paid out.
    """
    totalled = _bet_with_one_return(game, bet)
    round_count = parse_whole(rounds, 1, _MOST_ROUNDS)
    stake_cents = read_positive(stake, game.currency)
    if includes_stakes:
        _check_nothing_else_is_staked(game, totalled)
        net = read_stake(result, game.currency) - round_count * stake_cents
    else:
        net = read_money(result, game.currency)
    return BetTotals(totalled.name, round_count, stake_cents, net)


def _bet_with_one_return(game: Game, name: str) -> Bet:
    """The bet whose figures per bet made the totals are held to."""
    bet, *other_spots = game.figured_as(name)
    if other_spots:
        raise InputError(
            f"The spots of the {game.bets[bet.kind].label} bet can differ in their return. "
            f'Give the totals of one, as in --bet "{bet.name}".'
        )
    if bet.lasting and bet.lasting.moves and game.bet(name).spot:
        raise InputError(
            f"The {bet.label} bet has a return from when it is made, and none for one number. "
            f'Give the totals of all, with --bet "{bet.name}".'
        )
    if bet.prizes:
        raise InputError(
            f"The {bet.label} bet wins prizes, and one jackpot can swamp its totals, so they "
            "cannot be held to a return. Audit its log."
        )
    if paid_first(bet):
        raise InputError(
            f"The {bet.label} bet's commission is paid when it is made, so its totals cannot be "
            "held to a return on its stakes alone."
        )
    return bet


def _check_nothing_else_is_staked(game: Game, opening: Bet) -> None:
    if game.turn and game.decides(opening) and any(move.wager for move in game.turn.moves.values()):
        raise InputError(
            f"What the {opening.label} bet returned would hold the stakes that moves add to it. "
            "Give --net."
        )
    for bet in game.counted_with(opening.name):
        if bet.role in (Role.RAISE, Role.COMPANION):
            raise InputError(
                f"What the {opening.label} returned would hold its raises too. Give --net."
            )


def audit_totals(game: Game, totals: BetTotals, resources: Resources = UNWATCHED) -> Returns:
    """The returns of one bet at one stake, each of which is taken to have a round to itself."""
    money = game.currency.amount
    analyser = Analyser(game, resources)
    bet, rounds, stake, net = totals
    least, greatest = range_of_net(game, analyser.analyse(bet, {bet: stake}))
    if not least <= Fraction(net, rounds * stake) <= greatest:
        raise InputError(
            f"{rounds:,} bets of {money(stake)} cannot come to {game.currency.signed(net)}."
        )
    figures = analyser.with_variance(bet, {bet: stake})
    assert figures.variance is not None
    unit = UnitBet.of(figures, figures.variance, reach_of(game, figures))
    adder = SwingAdder()
    adder.add([BetInRound(unit, stake)], rounds)
    bets = [BetsMade(bet, rounds, stake, figures)]
    returns = compare(bets, net, rounds, adder.total(), least_rounds_to_alert=1)
    return with_fits(analyser, bets, returns)
