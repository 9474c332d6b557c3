"""The most that the house can have to pay in one round."""

from typing import NamedTuple

from certification.analysis.lines_of_play import most_won
from rules.basics.money import Cents
from rules.model.game import Game
from rules.model.versions import choices_to_check, version_of


class WorstRound(NamedTuple):
    """Ceilings on the winnings that caps apply to."""

    seats: int
    # With every bet at its maximum and its top pay, before the caps on a hand and on the table.
    # None where some bet has no maximum.
    seat_before_caps: Cents | None
    seat: Cents
    table: Cents


def worst_round(game: Game) -> WorstRound | None:
    """None for a game in which stakes grow as it is played, or that has no limit of any kind."""
    if game.turn or game.has_runs:
        return None
    seats = seats_at_a_full_table(game)
    before_caps = _most_for_a_seat(game)
    if game.caps is None:
        if not before_caps:
            return None
        return WorstRound(seats, before_caps, before_caps, seats * before_caps)
    seat = game.caps.alone if before_caps is None else min(before_caps, game.caps.alone)
    table = seats * seat
    return WorstRound(seats, before_caps, seat, min(table, game.caps.per_table or table))


def worst_of_any_letter(game: Game) -> WorstRound | None:
    """The worst round of any version of a game that may have lettered paytables."""
    if game.lettering is None:
        return worst_round(game)
    rounds = [worst_round(version_of(game, letters)) for letters in choices_to_check(game)]
    return max(filter(None, rounds), key=lambda worst: worst.seat_before_caps or 0, default=None)


def seats_at_a_full_table(game: Game) -> int:
    """The table's seats, or as many as the shoe can deal to."""
    own = sum(deal.cards for deal in game.deals if not deal.shared)
    if not own:
        return game.procedure.seats
    shared = sum(deal.cards for deal in game.deals if deal.shared)
    return max(1, min(game.procedure.seats, (game.shoe.size - shared) // own))


def _most_for_a_seat(game: Game) -> Cents | None:
    most = 0
    for bet in game.opening_bets.values():
        if not bet.limits.maximum:
            return None
        most += max(1, len(bet.spots)) * most_won(game, bet, bet.limits.maximum)
    return most
