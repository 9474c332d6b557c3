"""Cuts winnings to the cap on a hand, and shares out the cap on a table.

A seat's wins are paid from the smallest up until its limit is reached, so the cut comes off the
largest. Its limit is the cap on a hand, or its share of the table's cap if that is less.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from rules.basics.money import Cents
from rules.model.caps import counts_towards_caps, unit_of_shares
from rules.model.game import Game
from rules.referee.settlement import Settlement


class Cut(NamedTuple):
    """How a cap lowered one seat's winnings."""

    # Each win that counts towards the caps, as it would be without them.
    full_wins: Mapping[str, Cents]
    # What those wins come to now.
    limit: Cents
    # Where that is a share of the table's cap: what all the seats had won, after the cap on a hand.
    table_won: Cents | None = None


def under_caps_alone(settled: Settlement) -> Settlement:
    """A seat's settlement under the caps, as if no other seat had won anything."""
    caps = settled.game.caps
    assert caps
    wins = full_wins(settled)
    won = sum(wins.values())
    if won <= caps.alone:
        return settled
    table_won = None if caps.per_hand else won
    return _with_cut(settled, Cut(wins, caps.alone, table_won))


def under_table_cap(game: Game, seats: Sequence[Settlement]) -> list[Settlement]:
    """The seats of one round, given in the order in which they are paid, under the table's cap."""
    claims = [claim_on_the_table(seat) for seat in seats]
    shares = table_shares(game, claims)
    return [with_share(seat, share, sum(claims)) for seat, share in zip(seats, shares, strict=True)]


def claim_on_the_table(seat: Settlement) -> Cents:
    """What a seat wins after the cap on a hand, and before that on the table."""
    won = sum(full_wins(seat).values())
    if seat.game.caps and seat.game.caps.per_hand:
        return min(won, seat.game.caps.per_hand)
    return won


def table_shares(game: Game, claims: Sequence[Cents]) -> list[Cents]:
    """What each seat is paid of its claim. Where the cap is reached, they add up to it exactly.

    A share is in proportion, rounded down to the smallest chip. The chips that are left go one
    each to the seats that lost most by that, and between equals to the one that is paid first.
    """
    cap = game.caps.per_table if game.caps else None
    total = sum(claims)
    if cap is None or total <= cap:
        return list(claims)
    chip = unit_of_shares(game)
    shares = [cap * claim // (total * chip) * chip for claim in claims]
    left = cap - sum(shares)

    def lost_by_rounding(seat: int) -> int:
        return cap * claims[seat] - total * shares[seat]

    for seat in sorted(range(len(claims)), key=lost_by_rounding, reverse=True):
        more = min(chip, left, claims[seat] - shares[seat])
        shares[seat] += more
        left -= more
    return shares


def with_share(seat: Settlement, share: Cents, table_won: Cents) -> Settlement:
    """A seat whose winnings are held to its share of the table's cap."""
    if share >= claim_on_the_table(seat):
        return seat
    return _with_cut(seat, Cut(full_wins(seat), share, table_won))


def full_wins(seat: Settlement) -> Mapping[str, Cents]:
    """Each win that counts towards the caps, as it would be without them."""
    if seat.cut:
        return seat.cut.full_wins
    wins = {}
    for name, result in seat.bets.items():
        if counts_towards_caps(result.pay):
            wins[name] = result.net_cents
    return wins


def paid_within(wins: Mapping[str, Cents], limit: Cents) -> dict[str, Cents]:
    """What is paid of each win. Equal wins are paid in the order in which they are given."""
    paid = {}
    for name in sorted(wins, key=wins.__getitem__):
        paid[name] = min(wins[name], limit)
        limit -= paid[name]
    return paid


def _with_cut(seat: Settlement, cut: Cut) -> Settlement:
    return _with_nets(seat, paid_within(cut.full_wins, cut.limit))._replace(cut=cut)


def _with_nets(seat: Settlement, nets: Mapping[str, Cents]) -> Settlement:
    results = dict(seat.bets)
    total = seat.net_cents
    for name, net in nets.items():
        total += net - results[name].net_cents
        results[name] = results[name]._replace(net_cents=net)
    return seat._replace(bets=results, net_cents=total)


def with_each_bet_capped(seat: Settlement, limits: Mapping[str, Cents]) -> Settlement:
    """An uncapped seat, with some opening bets each held to a limit as if it were the only one."""
    wins = full_wins(seat)
    for opening, limit in limits.items():
        own = {}
        for name, win in wins.items():
            bet = seat.bets[name].bet
            if opening in (bet.opened_by, bet.kind):
                own[name] = win
        seat = _with_nets(seat, paid_within(own, limit))
    return seat
