"""What lies on one hand of a turn after its moves, in opening bets."""

from typing import NamedTuple

from rules.model.choices import Play
from rules.model.moves import moves_in
from rules.model.outcomes import Ruling


class HandStake(NamedTuple):
    """All that is on a hand, and the part of it that is the player's own and not free."""

    whole: int
    own: int


def stake_after(play: Play) -> HandStake:
    """A move that may be made for less is taken to be made for the most."""
    whole = own = 1
    for move in moves_in(play):
        if move.splits and move.is_free:
            own = 0
        added = move.adds * whole
        whole += added
        if not move.is_free:
            own += added
    return HandStake(whole, own)


def units_paid_on(ruling: Ruling, play: Play) -> int:
    """The stake that a hand's pay applies to. A free stake wins, and cannot be lost."""
    if ruling.rule.first_stake_only:
        play = tuple(move for move in moves_in(play) if move.splits)
    stake = stake_after(play)
    if ruling.pay > 0:
        return stake.whole
    return stake.own
