"""Deals and plays whole rounds, for simulations and drills."""

from collections.abc import Callable, Mapping
from random import Random

from rules.basics.money import Cents
from rules.equipment.cards import Card, Cards
from rules.model.choices import Choice
from rules.model.game import Game
from rules.referee.paying import pay_out
from rules.referee.settlement import Round, Settlement
from rules.referee.state import NeedsChoice, Over
from rules.referee.wagers import opening_wagers
from rules.referee.walk import run, start


def deal_at_random(game: Game, rng: Random) -> dict[str, tuple[Card, ...]]:
    """The most cards that each place can get. The round takes those that its rules call for."""
    drawn = game.shoe.deal(sum(game.places.values()), rng)
    cards = {}
    for place, most in game.places.items():
        cards[place] = tuple(drawn[:most])
        del drawn[:most]
    return cards


def play_out(
    game: Game, cards: Cards, stakes: Mapping[str, Cents], choose: Callable[[NeedsChoice], Choice]
) -> Settlement:
    """Plays a round and settles it. `cards` holds the most that each place can get."""
    state = run(game, start(game, opening_wagers(game, stakes)), cards, choose)
    if not isinstance(state, Over):
        raise ValueError("The cards ran out before the round was over.")
    choices = [choice.name for choice in state.so_far.choices]
    return pay_out(game, state, Round(state.so_far.cards, stakes, choices))
