"""Moves that are not allowed, and cards too many or too few."""

import pytest

from rules.basics.errors import InputError
from rules.referee.checks import WrongDrawError
from rules.referee.moves import WrongMoveError
from tests.rules.turns.blackjack_rounds import (
    BLACKJACK,
    FREE_BET,
    PONTOON,
    SIDE_BETS,
    SIX_TO_FIVE,
    SPANISH,
    played,
    saying,
)
from tests.support import GAMES

EUROPEAN = GAMES["european-blackjack"]


@pytest.mark.parametrize(
    ("game", "player", "dealer", "choices", "words"),
    [
        (BLACKJACK, "Ks 6d 2c", "Ah Qc", "hit", "the dealer has blackjack, so the player makes no"),
        (BLACKJACK, "As Kd 2c", "Th 8c", "hit", "the hand has 21, and so is finished"),
        (BLACKJACK, "Ks 6d 9c 2c", "Th 8c", "hit, hit", "the hand has bust"),
        (BLACKJACK, "Ks 6d 9c", "Th 8c", "hit, stand", '"stand" is not allowed: the hand has bust'),
        (BLACKJACK, "Ks 6d 2c", "Th 8c", "stand, hit", "chose to stand, and the hand is then"),
        (BLACKJACK, "5s 6d 2c 2h", "Th 8c", "double, hit", "chose to double, and the hand is then"),
        (BLACKJACK, "2s 3d 4c 9h", "Th 8c", "hit, double", "only if the hand has 2 cards"),
        (BLACKJACK, "8s 9d 2c 2h", "Th 8c", "split", "must be exactly two cards of equal value"),
        (BLACKJACK, "2s 2d 2c 2h", "Th 8c", "hit, split", "must be exactly two cards of equal"),
        (BLACKJACK, "8s 8d 8c 8h 8s", "Th 8c", "P P P P", "a player may have 4 hands at most"),
        (BLACKJACK, "As Ad 5c 5h 5s", "Th 8c", "split, hit", "the hand came from split aces"),
        (BLACKJACK, "As Ad 5c 5h 5s", "Th 8c", "split, double", "the hand came from split aces"),
        (BLACKJACK, "As Ad 5c Ah 5s", "Th 8c", "split, split", "the hand came from split aces"),
        (BLACKJACK, "6s 5d 9c", "Th 8c", "double 11", '"double" adds $10 at most, not $11'),
        (BLACKJACK, "8s 8d 9c 9h", "Th 8c", "split 5", '"split" adds exactly $10, not $5'),
        (BLACKJACK, "6s 5d 9c", "Th 8c", "free double", '"double" is not free'),
        (BLACKJACK, "Ks 9d", "Th Ac", "insure", "only if the dealer's up card is an ace"),
        (BLACKJACK, "Ks 9d", "Ah Qc", "insure 5.01", "can be $5 at most, not $5.01"),
        (BLACKJACK, "Ks 2d 5c", "Ah 8c", "hit, insure, stand", "once, before any move"),
        (BLACKJACK, "Ks 9d", "Ah 8c", "insure, insure, stand", "once, before any move"),
        (BLACKJACK, "Ks Qd", "Ah 8c", "even money, stand", "makes a win of $10 sure"),
        (BLACKJACK, "Ks Qd", "Ah Kc", "even money", "makes a win of $10 sure"),
        (SIX_TO_FIVE, "As Kd", "Ah Kc", "even money", 'To make that bet, choose "insure".'),
        (SIX_TO_FIVE, "As Kd", "Ah 8c", "even money", 'To make that bet, choose "insure".'),
        (SIX_TO_FIVE, "Ks 2d 4c", "Th 8c", "hit, surrender", "only if the hand has 2 cards"),
        (SIX_TO_FIVE, "8s 8d Kc", "Th 8c", "split, surrender", "did not come from a split"),
        (SIX_TO_FIVE, "Ks 6d", "Th Ac", "surrender", "the dealer has blackjack"),
        (EUROPEAN, "As 9d 2c", "Th 8c", "double", "only if the hand has hard 9-11"),
        (EUROPEAN, "5s 3d 2c", "Th 8c", "double", "only if the hand has hard 9-11"),
        (SPANISH, "5s 6d 2c 2h", "Kh 8c", "double, hit", "can then only stand or surrender"),
        (SPANISH, "5s 6d Kc", "Kh 8c", "double, surrender", "the hand has 21"),
        (SPANISH, "9s 6d Kc", "Kh 8c", "double, surrender", "the hand has bust"),
        (SPANISH, "5s 6d 2c", "Kh 8c", "hit, surrender", "only if the player chose to double, or"),
        (FREE_BET, "6s 5d 9c", "Th 8c", "double 5", '"double" adds exactly $10, not $5'),
        (FREE_BET, "Ks Kd 9c 9h", "Th 8c", "free split", '"split" is not free'),
        (PONTOON, "Ks 4d", "Th 8c", "stick", "only if the hand has 15 or more"),
        (PONTOON, "Ks Qd 9c 9h", "Th 8c", "split", "exactly two cards of one rank"),
        (PONTOON, "2s 3d 4c 5h", "Th 8c", "buy 5", '"buy" adds exactly $10, not $5'),
    ],
)
def test_a_move_that_is_not_allowed(game, player, dealer, choices, words):
    with pytest.raises(WrongMoveError, match=saying(words)):
        played(game, player, dealer, choices)


@pytest.mark.parametrize(
    ("choices", "word"),
    [
        ("surrender", "surrender"),
        ("R", "surrender"),
        ("hit surrender", "surrender"),
        ("insurance 4, stand", "insure"),
        ("even money", "insure"),
    ],
)
def test_a_choice_that_the_options_switch_off(table, choices, word):
    game = table("options: {surrender: none, insurance: no}")
    with pytest.raises(WrongMoveError, match=saying(f'This table does not offer "{word}".')):
        played(game, "Ks 6d", "Ah 8c", choices)


@pytest.mark.parametrize(
    ("dealer", "choices", "stake", "words"),
    [
        ("Th 9c", "stand", 5, "is offered only if the dealer's up card is an ace"),
        ("Ah 9c", "stand", 6, "can be $5 at most, not $6"),
        ("Ah 9c", "insure 4, stand", 5, "is $4 after the player's choice, not $5"),
        ("Ah 9c", "decline, stand", 5, "is $0 after the player's choice, not $5"),
    ],
)
def test_a_wrong_stake_on_insurance(dealer, choices, stake, words):
    with pytest.raises(InputError, match=saying(f"The Insurance bet {words}.")):
        played(BLACKJACK, "Ks 9d", dealer, choices, insurance=stake)


@pytest.mark.parametrize(
    ("game", "dealer", "words"),
    [
        (BLACKJACK, "Th 6c", "should have drawn: the dealer has 16, and draws on 16 or less"),
        (BLACKJACK, "2h 3c Ad", "should have drawn: the dealer has soft 16"),
        (BLACKJACK, "Ah 5c 6d", "should have drawn: the dealer has 12"),
        (BLACKJACK, "Th 7c 2d", "should not have drawn 2d: the dealer has 17, and must stand"),
        (BLACKJACK, "2h Ac 4d 3s", "should not have drawn 3s: the dealer has soft 17"),
        (BLACKJACK, "Th 6c 9d 2s", "should not have drawn 2s: the dealer has bust with 25"),
        (SIX_TO_FIVE, "2h Ac 4d", "should have drawn: the dealer has soft 17, and must draw"),
        (SIX_TO_FIVE, "6h 9c Ad As 2s", "should not have drawn 2s: the dealer has 17"),
    ],
)
def test_a_dealer_who_drew_or_stood_wrongly(game, dealer, words):
    with pytest.raises(WrongDrawError, match=saying(words)):
        played(game, "Ks 9d", dealer, "stand")


@pytest.mark.parametrize(
    ("player", "dealer", "choices", "words"),
    [
        ("Ks 6d", "Th 8c", "hit", "The player has only 2 cards, and Ks 6d needs another."),
        ("8s 8d Kc", "Th 8c", "split, stand", "has only 3 cards, and hand 2 (8d) needs another."),
        ("Ks 6d 2c", "Th 8c", "stand", "After these choices the player has 2 cards, not 3."),
        ("Ks 6d 2c", "Th Ac", [], "After these choices the player has 2 cards, not 3."),
        ("Ks", "Th 8c", "stand", "The player is dealt 2 cards or more, not 1."),
        ("8s 8d Kc Kh", "Th 8c", "split, stand", "With hand 2 (8d Kh) the player must choose"),
        ("Ks 9d", "Th", "stand", "the dealer needs 2 cards, not 1"),
        ("As Kd", "Th", [], "the dealer needs 2 cards, not 1"),
    ],
)
def test_cards_that_do_not_fit_the_choices(player, dealer, choices, words):
    with pytest.raises(InputError, match=saying(words)):
        played(BLACKJACK, player, dealer, choices)


@pytest.mark.parametrize(
    ("game", "player", "dealer", "choices", "net"),
    [
        (BLACKJACK, "Ks 6d 9c", "Th", "hit", -10),
        (BLACKJACK, "Ks 6d 9c", "Ah", "insure, hit", -15),
        (BLACKJACK, "8s 8d 6c Kh 7c Ks", "Th 4c", "split, hit, hit", -20),
        (BLACKJACK, "As Kd", "9h", [], 15),
        (SIX_TO_FIVE, "Ks 6d", "Th", "surrender", -5),
        (SPANISH, "6s 5d 2c", "Kh 2c", "double, surrender", -10),
    ],
)
def test_a_dealer_need_not_finish_where_no_bet_turns_on_it(game, player, dealer, choices, net):
    assert played(game, player, dealer, choices).net == net


@pytest.mark.parametrize(
    ("game", "player", "dealer", "choices", "stakes"),
    [
        (SIDE_BETS, "Ks 6d 9c", "Th 4c", "hit", {"buster": 5}),
        (SIDE_BETS, "As Kd", "9h 4c", [], {"buster": 5}),
        (BLACKJACK, "8s 8d 6c Kh Ks", "Th 4c", "split, hit, stand", {}),
        (BLACKJACK, "Ks 5d 6c", "Th 4c", "hit", {}),
        (BLACKJACK, "Ks 6d 9c", "Th 2c 2d", "hit", {}),
    ],
    ids=["buster after a bust", "buster after blackjack", "one hand left", "21 may tie", "begun"],
)
def test_a_dealer_must_finish(game, player, dealer, choices, stakes):
    with pytest.raises(WrongDrawError, match="The dealer should have drawn"):
        played(game, player, dealer, choices, **stakes)


def test_a_side_bet_that_needs_the_draw_is_named():
    with pytest.raises(WrongDrawError, match="drawn for the Buster bet: the dealer has 14"):
        played(SIDE_BETS, "Ks 6d 9c", "Th 4c", "hit", buster=5, perfect_pairs=5)


def test_with_no_hole_card_a_surrender_waits_for_the_second_card(table):
    game = table("options: {surrender: late}", "european-blackjack")
    assert played(game, "Ks 6d", "Th Ac", "surrender").net == -10
    assert played(game, "Ks 6d", "Th 2c", "surrender").net == -5
    with pytest.raises(InputError, match="the dealer needs 2 cards"):
        played(game, "Ks 6d", "Th", "surrender")
