"""Deals and plays whole rounds, for simulations and drills."""

from collections.abc import Callable, Mapping
from random import Random

from rules.basics.money import Cents
from rules.equipment.cards import Card, Cards
from rules.model.choices import Choice
from rules.model.game import Game
from rules.referee.paying import pay_out
from rules.referee.settlement import Round, Settlement
from rules.referee.state import NeedsCards, NeedsChoice, Over
from rules.referee.wagers import opening_wagers
from rules.referee.walk import after_cards, after_choice, run, stands, start


def deal_at_random(game: Game, rng: Random) -> dict[str, tuple[Card, ...]]:
    """The most cards that each place can get. The round takes those that its rules call for."""
    drawn = game.shoe.deal(sum(game.places.values()), rng)
    while game.goes_again and not stands(game, game.deals[0], tuple(drawn)):
        drawn = game.shoe.deal(len(drawn), rng)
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
    return _settled(game, state, stakes)


def play_card_by_card(
    game: Game,
    deal: Callable[[NeedsCards], tuple[Card, ...]],
    stakes: Mapping[str, Cents],
    choose: Callable[[NeedsChoice], Choice],
) -> Settlement:
    """Plays a round and settles it, asking `deal` for cards as they are needed."""
    state = start(game, opening_wagers(game, stakes))
    while not isinstance(state, Over):
        if isinstance(state, NeedsCards):
            state = after_cards(game, state, deal(state))
        else:
            state = after_choice(game, state, choose(state))
    return _settled(game, state, stakes)


def play_at_random(
    game: Game, rng: Random, stakes: Mapping[str, Cents], choose: Callable[[NeedsChoice], Choice]
) -> Settlement:
    """Plays a round off the top of a freshly shuffled shoe."""
    if not game.turn and not game.repeating_draw:
        return play_out(game, deal_at_random(game, rng), stakes, choose)
    # Such a round could take far more cards than it is likely to, so they are dealt as needed.
    left = list(game.shoe.contents)

    def deal(state: NeedsCards) -> tuple[Card, ...]:
        return tuple(left.pop(rng.randrange(len(left))) for _ in range(state.number))

    return play_card_by_card(game, deal, stakes, choose)


def _settled(game: Game, over: Over, stakes: Mapping[str, Cents]) -> Settlement:
    declines = [offer.decline for offer in game.offers]
    typed = [choice.as_typed for choice in over.so_far.choices if choice not in declines]
    return pay_out(game, over, Round(over.so_far.cards, stakes, typed))
