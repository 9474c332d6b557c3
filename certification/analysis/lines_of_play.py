"""The lines of play that a game allows, and whether a stake can change what they pay."""

from collections.abc import Iterator
from itertools import product

from certification.analysis.pricing import bet_sizes
from certification.counting.facts import Facts
from rules.basics.money import Cents
from rules.model.bets import Bet
from rules.model.choices import Play, forfeit_in
from rules.model.conditions import hands_in
from rules.model.game import Game


def every_play(game: Game, so_far: Play = (), turn: int = 0) -> Iterator[Play]:
    """Each line of play that the choices allow, and perhaps some that the cards never do."""
    if turn == len(game.decisions) or forfeit_in(so_far):
        yield so_far
        return
    decision = game.decisions[turn]
    turns_on_cards = any(hands_in([decision.when]))
    choices_call_for_it = Facts().satisfy(decision.when, so_far)
    if turns_on_cards or not choices_call_for_it:
        yield from every_play(game, so_far, turn + 1)
    if turns_on_cards or choices_call_for_it:
        for choice in decision.by_wager:
            yield from every_play(game, (*so_far, choice), turn + 1)


def stake_matters(game: Game, opening: Bet, stake: Cents) -> bool:
    """Whether a cap or rounding can change any result at this stake."""
    sizes_by_play = [bet_sizes(game, play) for play in every_play(game)]
    losses = {choice.forfeits.pay for choice in game.choices if choice.forfeits}
    for bet in game.counted_with(opening.name):
        stakes = {sizes[bet.name] * stake for sizes in sizes_by_play}
        for staked, pay in product(stakes, {*bet.pays(), *losses}):
            if game.payout(bet, staked, pay) != staked * bet.after_commission(pay):
                return True
    return False
