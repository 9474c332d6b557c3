"""Cards, pockets and dice as people and programs write them, and the minus sign."""

import json

import pytest

from rules.basics.errors import InputError
from rules.equipment.cards import FULL_DECK, cards_text, parse_cards, parse_dealt_cards
from rules.equipment.suitless import parse_suitless
from rules.loading.loader import load_game
from rules.referee.settle import settle
from rules.referee.typed.rounds import read_round


@pytest.mark.parametrize(
    "text",
    [
        "4s10hKd",
        "4STHKD",
        "♠4 ♥10 ♦K",
        "♠4♥10♦K",
        "S4 H10 DK",
        "S4H10DK",
        "4 ♠ 10 ♥ K ♦",
        "4♠\ufe0f 10❤\ufe0f K♦\ufe0f",
        "four of spades, Ten of Hearts and KING OF DIAMONDS",
        "4 of spades; 10 of hearts; K of diamonds",
        "FOUR_OF_SPADES TEN_OF_HEARTS KING_OF_DIAMONDS",
        "spade 4, heart 10, diamond king",
        "['4s', '10h', 'Kd']",
        "('4s', 'Th', 'Kd')",
        '["4s","10h","Kd"]',
        json.dumps(["4♠", "10♥", "K♦"]),
        "[4s] [Th] [Kd]",
        "4s-10h-Kd",
        "4s – 10h – Kd",
        "4-S 10-H K-D",
        "4s/10h/Kd",
        "4s | 10h | Kd",
        "4s+Th+Kd",
        "🂤🂺🃎",
    ],
)
def test_a_hand_in_any_notation(text):
    assert cards_text(parse_dealt_cards(text)) == "4s Th Kd"


def test_every_two_cards_run_together_in_either_order():
    for first in FULL_DECK:
        for second in FULL_DECK:
            suit_first = f"{first.suit}{first.face[:-1]}{second.suit}{second.face[:-1]}"
            assert parse_dealt_cards(f"{first}{second}") == (first, second)
            assert parse_dealt_cards(suit_first) == (first, second)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("4s 9X Ks", '"9X" is not a card'),
        ("4s9sK", '"4s9sK" is not a card'),
        ("AKs", '"AKs" is not a card'),
        ("K 2 3", '"K" is not a card'),
        ("S1 S13", '"S1" is not a card'),
        ("aces", '"aces" is not a card'),
        ("-4s 9s", '"-4s" is not a card'),
        ("4s −9s", '"−9s" is not a card'),
        ("ace of cups", '"ace of cups" is not a card'),
        ("🂬", '"knight of spades" is not a card'),
        ("['4s', '9s'", "bracket without its pair"),
        ("8c 6h / 8d Ks", "one hand or several"),
        ("[['8c', '6h'], ['8d', 'Ks']]", "one hand or several"),
    ],
)
def test_a_hand_that_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_dealt_cards(text)


def test_what_may_be_a_range_is_no_list_for_a_deck():
    with pytest.raises(InputError, match="is not a card"):
        parse_cards("2s-9s")


@pytest.mark.parametrize(
    ("text", "ranks", "unknown_tens"),
    [
        ("K 2 3", (13, 2, 3), ()),
        ("K23", (13, 2, 3), ()),
        ("K10", (13, 10), ()),
        ("10", (10,), ()),
        ("10-A", (10, 14), ()),
        ("['Q', '7']", (12, 7), ()),
        ("king, ace", (13, 14), ()),
        ("0 2 3", (10, 2, 3), (0,)),
        ("1 0", (14, 10), (1,)),
        ("070", (10, 7, 10), (0, 2)),
    ],
)
def test_cards_with_no_suit(text, ranks, unknown_tens):
    assert parse_suitless(text) == (ranks, unknown_tens)


@pytest.mark.parametrize("text", ["102", "19", "K 12", "K 2s", "2s 3s", "-1 2", "K -2", "K 2.0"])
def test_cards_with_no_suit_that_are_refused(text):
    with pytest.raises(InputError):
        parse_suitless(text)


@pytest.mark.parametrize(
    "text", ["17", "017", "17 black", "17-Black", "17 (black)", "black 17", "B17", "17b", "[17]"]
)
def test_a_pocket(text):
    assert cards_text(load_game("roulette-double-zero").shoe.read(text)) == "17"


@pytest.mark.parametrize("text", ["17 red", "red 17", "R17", "17 (red)"])
def test_a_pocket_of_the_wrong_colour(text):
    with pytest.raises(InputError, match="17 is black"):
        load_game("roulette-double-zero").shoe.read(text)


@pytest.mark.parametrize(
    "text", ["[3, 4, 5]", "(3,4,5)", '["3","4","5"]', "3-4-5", "3 - 4 - 5", "3|4|5", "345", "⚂⚃⚄"]
)
def test_dice(text):
    assert cards_text(load_game("sic-bo").shoe.read(text)) == "3 4 5"


@pytest.mark.parametrize(
    "text", ["-1", "−1", "–1", "－１", "- 1", "--1", "1-", "(1)", "[-1]", "-1 red", "red -1", "-0"]
)
def test_a_negative_pocket_is_refused(text):
    with pytest.raises(InputError, match="is not a pocket"):
        load_game("roulette-double-zero").shoe.read(text)


@pytest.mark.parametrize("text", ["-3 4 5", "3 -4 5", "3,4,-5", "3--4-5", "-345", "[3, −4, 5]"])
def test_a_negative_die_is_refused(text):
    with pytest.raises(InputError, match="is not a face"):
        load_game("sic-bo").shoe.read(text)


@pytest.mark.parametrize(
    "text", ["straight -1", "straight −1", "straight:-1", "straight--1", "split -1-2", "dozen -1"]
)
def test_a_bet_on_a_negative_number_is_refused(text):
    with pytest.raises(InputError, match="has a minus sign"):
        load_game("roulette-double-zero").bet(text)


@pytest.mark.parametrize("text", ["straight-1", "Straight - 1", "straight: 1"])
def test_a_dash_that_only_parts_is_no_minus_sign(text):
    roulette = load_game("roulette-double-zero")
    assert roulette.bet(text).name == roulette.bet("straight 1").name


@pytest.mark.parametrize("choice", ["play -1x", "-1x", "raise −1"])
def test_a_negative_raise_is_refused(choice):
    game = load_game("three-card-poker")
    cards = [("player", "AsKs2d"), ("dealer", "Qh-7c-3d")]
    with pytest.raises(InputError, match="is not a choice"):
        settle(game, read_round(game, cards, [("ante", "10")], [choice]))
