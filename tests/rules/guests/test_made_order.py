"""Sentences leave the order of two rules untold only where no round fits both."""

from itertools import combinations
from random import Random

import pytest

from rules.guests.made.overlaps import exclude_each_other
from rules.referee.conditions import holds
from rules.referee.dealing import play_card_by_card
from tests.support import GAMES

ROUNDS = 150
NAMES = ["baccarat", "ez-baccarat", "casino-war", "sic-bo", "roulette-double-zero"]


@pytest.mark.parametrize("name", NAMES)
def test_conditions_that_exclude_each_other_never_hold_together(name):
    game, rng = GAMES[name], Random(name)
    conditions = {rule.when for bet in game.bets.values() for rule in bet.rules}
    apart = [pair for pair in combinations(conditions, 2) if exclude_each_other(game, *pair)]
    assert apart
    bet = next(bet for bet in game.opening_bets.values() if not bet.spots)
    # So few cards make ties common.
    cards = rng.sample(sorted(game.shoe.copies), min(8, len(game.shoe.copies)))

    def deal(state):
        return tuple(rng.choices(cards, k=state.number))

    def choose(state):
        return rng.choice(list(state.offered.values()))

    for _ in range(ROUNDS):
        settled = play_card_by_card(game, deal, {bet.name: 1000}, choose)
        for pair in apart:
            assert not all(holds(when, settled.hands, settled.choices) for when in pair)
