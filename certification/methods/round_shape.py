"""A summary of a round's steps, from which a method is chosen."""

from typing import NamedTuple, assert_never

from certification.methods.staged.stages import PlayerTurn
from rules.model.game import Game
from rules.model.steps import Arrange, Deal, DealUntil, Decision, Draw, Offer, Turn


class RoundShape(NamedTuple):
    """A summary of a round's steps, with all that bears on the choice of a method."""

    # Each decision, with the deals that the player has seen by then.
    turns: list[PlayerTurn]
    # Whether no deal and no decision comes after a draw.
    draws_come_last: bool


def shape_of_round(game: Game) -> RoundShape:
    """Sums up the steps. A new kind of step must be given a method here, or be refused."""
    turns = []
    has_draws = False
    draws_come_last = True
    for step in game.steps:
        match step:
            case Deal() | DealUntil() | Offer() | Turn():
                pass
            case Decision():
                turns.append(PlayerTurn(step, game.seen_at(step)))
            case Arrange():
                pass  # Only `set_hands/` counts a bet that turns on it.
            case Draw():
                has_draws = True
                continue
            case _:
                assert_never(step)
        if has_draws:
            draws_come_last = False
    return RoundShape(turns, draws_come_last)
