"""What each hand of a turn is paid, and why. Plain amounts are in scenarios/."""

import pytest

from rules.referee.moves import WrongMoveError
from tests.rules.turns.blackjack_rounds import (
    BLACKJACK,
    FREE_BET,
    PONTOON,
    SIDE_BETS,
    SIX_TO_FIVE,
    SPANISH,
    nets_by_hand,
    played,
)


@pytest.mark.parametrize(
    ("extends", "player", "dealer", "choices", "nets"),
    [
        ("blackjack", "2s 3d 2c 4h 3s", "Th 6c 5d", "H H H", [10]),
        ("blackjack", "2s 3d 2c 4h 3s", "Th 6c", "H H H", [10]),
        ("blackjack", "2s 3d 5c 4h 9s", "Th 6c", "H H H", [-10]),
        ("blackjack", "2s 2d 2c 3h 3s 4d Kc", "Th Qc", "P H H H S", [10, -10]),
        ("european-blackjack", "2s 3d 2c 4h 3s", "Th Ac", "H H H", [-10]),
        ("free-bet-blackjack", "2s 3d 2c 4h 3s", "Th 6c 6d", "H H H", [10]),
        ("spanish-21", "2s 3d 2c 4h 3s", "Kh Qc", "H H D", [20]),
        ("spanish-21", "2s 3d 4c 5h 7s", "Kh Qc", "H H H", [15]),
    ],
)
def test_a_five_card_charlie(table, extends, player, dealer, choices, nets):
    game = table("options: {charlie: 5}", extends)
    assert nets_by_hand(played(game, player, dealer, choices)) == nets


def test_a_charlie_takes_no_more_cards(table):
    with pytest.raises(WrongMoveError, match="the hand has 5 cards, and so is finished"):
        played(table("options: {charlie: 5}"), "2s 3d 2c 4h 3s 2d", "Th 8c", "H H H H")


def test_each_hand_is_rounded_for_itself(table):
    game = table("payouts: {smallest-chip: 1}", "spanish-21")
    dealt = played(game, "7s 7d 6c 8h 8c 6h", "Kh 8s", "split, hit, hit", main=5)
    assert nets_by_hand(dealt) == [7, 7]
    assert dealt.why_hand(dealt.by_hand[0]) == "6-7-8: pays 3 to 2, rounded to $7"


def test_each_hand_is_capped_for_itself(table):
    game = table("payouts: {cap: 15}")
    dealt = played(game, "8s 8d 3c Kh Ks", "Th 7c", "split, double, stand")
    assert nets_by_hand(dealt) == [15, 10]
    assert dealt.net == 25


def test_moves_may_take_a_stake_past_the_maximum(table):
    game = table("limits: {minimum: 10, maximum: 10}")
    assert played(game, "6s 5d 9c", "Ah 7c", "insure, double").warnings == []
    assert len(played(game, "6s 5d 9c", "Th 7c", "double", main=11).warnings) == 1


@pytest.mark.parametrize(
    ("game", "player", "dealer", "choices", "why"),
    [
        (BLACKJACK, "Ks Qd", "Ah Kc", [], "20 loses to the dealer's blackjack"),
        (BLACKJACK, "As Qd", "Ah Kc", [], "both have blackjack: push"),
        (BLACKJACK, "As 8d", "6h Ac", "S", "19 beats the dealer's 17: pays 1 to 1"),
        (BLACKJACK, "As Qd", "9h Kc", [], "blackjack beats the dealer's 19: pays 3 to 2"),
        (BLACKJACK, "Ks 2d", "6h Kc 6d", "S", "12 wins, as the dealer busts with 22: pays 1 to 1"),
        (BLACKJACK, "6s 5d 2c", "Th 7c", "D", "13 loses to the dealer's 17, on the whole $20"),
        (
            BLACKJACK,
            "As Ad Kc 5h",
            "Th 9c",
            "P",
            "hand 1: 21 beats the dealer's 19; after a split it is not blackjack: pays 1 to 1; "
            "hand 2: 16 loses to the dealer's 19",
        ),
        (SIX_TO_FIVE, "Ks 6d", "Th 9c", "R", "player chose to surrender: loses half"),
        (SPANISH, "Ks Qd", "Ah Kc", [], "dealer has blackjack: loses"),
        (SPANISH, "Ks 5d 6c", "Kh 9c", "H", "player has 21: pays 1 to 1"),
        (SPANISH, "6h 8h 7h", "Kh 9c", "H", "suited 6-7-8: pays 2 to 1"),
        (
            SPANISH,
            "6s 5d 2c",
            "Kh 9c",
            "double, rescue",
            "player chose to double and to surrender: loses, on the first $10 only",
        ),
        (FREE_BET, "Ks Qd", "Th 6c 6d", "S", "dealer has 22: push"),
        (
            FREE_BET,
            "6s 5d 2c",
            "Th 7c",
            "D",
            "13 loses to the dealer's 17; the free $10 costs nothing",
        ),
        (PONTOON, "Ks 9d", "Th 9c", "stick", "both have 19, and the dealer wins ties: loses"),
    ],
)
def test_the_reason_for_a_hand(game, player, dealer, choices, why):
    assert played(game, player, dealer, choices).why("main") == why


def test_the_reasons_for_side_bets():
    dealt = played(SIDE_BETS, "Ks 9d", "Ah 5c Kd 9s", "insure, stand", buster=5)
    assert dealt.why("insurance") == "dealer does not have blackjack: loses"
    assert dealt.why("buster") == "dealer busts with 25 in 4 cards: pays 2 to 1"
