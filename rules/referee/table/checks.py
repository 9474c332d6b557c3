"""Refuses seats that one deal could not have given."""

from collections import Counter
from collections.abc import Sequence

from rules.basics.errors import InputError
from rules.basics.words import counted
from rules.equipment.cards import Card
from rules.model.game import Game
from rules.referee.settlement import Round, Settlement


def check_one_table(seats: Sequence[Settlement]) -> None:
    """The seats were settled by one game, at one reading of its meter, on one deal."""
    if not seats:
        raise InputError("A table needs at least one seat.")
    game = seats[0].game
    if any(seat.game is not game for seat in seats):
        raise InputError("Settle every seat of a table with the same game, at the same meter.")
    _check_one_deal(game, [seat.round for seat in seats])


def _check_one_deal(game: Game, rounds: Sequence[Round]) -> None:
    """The seats agree on the cards that they share, and the shoe holds all their cards at once."""
    if len(rounds) > game.procedure.seats:
        raise InputError(f"The table has {counted(game.procedure.seats, 'seat')}, and no more.")
    own_places = {deal.to for deal in game.deals if not deal.shared}
    shared: dict[str, Counter[Card]] = {}
    dealt: Counter[Card] = Counter()
    for number, round in enumerate(rounds, start=1):
        for place, cards in round.cards.items():
            if place in own_places:
                dealt.update(cards)
            elif cards and shared.setdefault(place, Counter(cards)) != Counter(cards):
                raise InputError(f"Seat {number} gives the {place} other cards than a seat before.")
    for held in shared.values():
        dealt.update(held)
    if not game.device:
        game.shoe.check(list(dealt.elements()))
