"""Rounds of every game, dealt at random and then logged with something left out."""

from random import Random

import pytest

from certification.audit.seats.unsuited import check_enough_is_known, read_unsuited, with_stand_ins
from certification.audit.seats.winners import TIE, why_not_the_winner
from rules.basics.errors import InputError
from rules.equipment.cards import JOKER, rank_symbol
from rules.referee.dealing import play_at_random
from rules.referee.settle import settle
from tests.support import GAMES

CARD_GAMES = [name for name, game in GAMES.items() if not game.device]


def played(game, bet, rng):
    stakes = dict.fromkeys(filter(None, [bet.name, bet.needs]), 1000)
    return play_at_random(game, rng, stakes, lambda state: rng.choice([*state.offered.values()]))


def without_suits(cards, ten_values):
    symbols = ["0" if card.rank in ten_values else rank_symbol(card.rank) for card in cards]
    return read_unsuited(" ".join(symbols))


@pytest.mark.parametrize("ten_values", [(), (10, 11, 12, 13)], ids=["ranks", "zeros"])
@pytest.mark.parametrize("name", CARD_GAMES)
def test_cards_that_are_accepted_without_suits_settle_as_they_did_with_them(name, ten_values):
    game, rng = GAMES[name], Random(1)
    for bet in game.opening_bets.values():
        for _ in range(25):
            right = played(game, bet, rng)
            if any(JOKER in held for held in right.round.cards.values()):
                continue  # A log that has no suits has no way to write one.
            cards = {at: without_suits(held, ten_values) for at, held in right.round.cards.items()}
            try:
                check_enough_is_known(game, cards, right.round.stakes)
            except InputError:
                continue
            round = right.round._replace(cards=with_stand_ins(game.shoe, cards))
            assert settle(game, round).nets == right.nets


@pytest.mark.parametrize("name", [name for name in CARD_GAMES if GAMES[name].showdown])
def test_the_side_that_was_paid_is_never_a_wrong_winner(name):
    game, rng = GAMES[name], Random(2)
    bet = game.main_bet or game.bets[game.showdown.first]
    for _ in range(40):
        right = played(game, bet, rng)
        net = right.nets[bet.name]
        may_be_a_tie = -1000 < net <= 0 and not right.choices
        if may_be_a_tie or net == 0 or len(right.by_hand) > 1:
            continue
        winner = game.showdown.first if net > 0 else game.showdown.second
        round = right.round._replace(stakes={})
        assert why_not_the_winner(game, round, winner) is None
        if not right.folded and game.main_bet is None:
            assert why_not_the_winner(game, round, TIE)
