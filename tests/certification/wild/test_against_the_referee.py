"""The analyser against the referee, on small decks with jokers and wild ranks."""

from itertools import combinations
from random import Random

import numpy as np
import pytest

from certification.analysis.analyser import Analyser
from certification.counting.card_rows import NUMBERED_CARDS
from certification.counting.errors import TooLargeError
from certification.counting.grading import grade
from certification.counting.pattern_tables import deciding_ranks
from rules.loading.loader import load_game
from rules.rankings.names import parse_line
from tests.certification.every_deal import assert_the_analyser_agrees, best_played_rounds
from tests.certification.wild.wild_games import BUG, FORTUNE, FORTUNE_SPECIALS, one_hand
from tests.support import slow

ONE_JOKER = "As Ks Qs Js Ts 9s 8s Kh Qh Kd Ah Jk"
TWO_JOKERS = "As Ks Qs Js 9s 8s Kh Qh Ad 7d Jk Jk"
DEUCES = "As Ks Qs Js 9s Kh Qh Kd 2c 2d 2s 2h"
ALIKE_SUITS = "Ac Ad Ah As Kc Kd Kh Ks Qc Qd Qh Qs Jk"
WILD_DECKS = [
    (ONE_JOKER, BUG),
    (TWO_JOKERS, BUG),
    (TWO_JOKERS, "joker"),
    (DEUCES, "deuces"),
    (ALIKE_SUITS, "[joker, Q]"),
    ("As Ks Qs Js Ts 9s 8s Kh Qh Kd Qc 9d", None),
]
SPECIALS = """{
  red hand: {colour: red}, any black: {colour: black, from: any cards},
  club flush: {hand: flush, suit: clubs}, steel wheel: {ranks: [A, 2, 3, 4, 5], suited: true},
  any straight: {hand: straight, from: any cards}, six straight: {run: 6},
  three suited: {run: 3, suited: true, natural: false},
  trips and red ace: {hand: three of a kind, beside: {ranks: [A], colour: red}},
  aces full: {ranks: [A, A, A, K, K]}}"""
LINES = [
    *["red hand", "any black", "club flush", "steel wheel", "any straight", "six straight"],
    *["three suited", "trips and red ace", "aces full", "natural flush", "wild straight"],
    *["wild hand", "holds 3 clubs", "holds 4 of a suit", "holds 4 of a colour", "holds a run of 3"],
    *["holds a suited run of 2", "holds 2 of a rank", "holds 4 black cards", "holds an ace"],
]


def assert_they_agree(game):
    assert_the_analyser_agrees(Analyser(game), best_played_rounds(game))


@pytest.mark.parametrize("cards", [5, slow(7)])
@pytest.mark.parametrize(
    "wild", [BUG, "[joker, 2]", "{cards: [joker, 3], completes: [straight], otherwise: K}"]
)
def test_hands_are_graded_as_the_referee_values_them(write, cards, wild):
    game = load_game(write(one_hand(cards, "{jokers: 3}", wild, {"flush": 1}, SPECIALS)))
    hand = game.hands["player"]
    tests = [parse_line(line, hand.ranking, "a hand") for line in LINES]
    rng = Random(cards)
    rows = []
    for _ in range(400):
        ranks = rng.sample([*range(4), *range(8, 13)], rng.randint(4, 9))
        suits = rng.sample(range(4), rng.randint(1, 4))
        pool = [4 * rank + suit for rank in ranks for suit in suits]
        rows.append(rng.sample([*pool, 52, 52, 52], cards))
    grades = grade(hand, np.array(rows, np.int8), tests)
    for place, row in enumerate(rows):
        value = hand.ranking.value(tuple(NUMBERED_CARDS[card] for card in row))
        assert deciding_ranks(hand.ranking, int(grades.strengths[place])) == value.strength
        assert [fits[place] for fits in grades.fits] == [test.fits(value) for test in tests]


@pytest.mark.parametrize(
    "ranking",
    [
        "{wild: joker}",
        "{wild: joker, ace: low}",
        "{wild: [joker, 5], ace-low-run: second highest}",
        "{wild: {cards: joker, completes: [straight, flush], otherwise: A}}",
    ],
)
def test_every_three_cards_in_two_suits_have_the_referees_strength(variant, ranking):
    game = variant(f"deck: {{jokers: 3}}\nrankings: {{three-card: {ranking}}}")
    hand = game.hands["player"]
    rows = list(combinations([*range(0, 52, 2), 52, 52, 52], 3))
    strengths = grade(hand, np.array(rows, np.int8), []).strengths
    for row, strength in zip(rows, strengths.tolist(), strict=True):
        value = hand.ranking.value(tuple(NUMBERED_CARDS[card] for card in row))
        assert deciding_ranks(hand.ranking, strength) == value.strength


@pytest.mark.slow
@pytest.mark.parametrize(("deck", "wild"), WILD_DECKS)
def test_a_bet_on_seven_cards_that_is_paid_by_its_best_line(write, deck, wild):
    text = one_hand(7, f"{{cards: {deck}}}", wild, FORTUNE, FORTUNE_SPECIALS)
    assert_they_agree(load_game(write(text)))


@pytest.mark.parametrize(("deck", "wild"), WILD_DECKS[:4])
def test_a_bet_on_colours_and_holdings(write, deck, wild):
    pays = {"red hand": 9, "three suited": 5, "holds 2 clubs": 4, "holds 5 black cards": 3}
    assert_they_agree(load_game(write(one_hand(6, f"{{cards: {deck}}}", wild, pays, SPECIALS))))


SHOWN_CARD = """
round:
  - {deal: 3, to: player}
  - {deal: 1, to: dealer, face: up}
  - decide: {play: {bet: play}, fold: {forfeits: ante}}
  - {deal: 2, to: dealer}
"""
SHARED_BOARD = """
round:
  - {deal: 2, to: player}
  - {deal: 2, to: dealer}
  - decide: {play: {bet: play, times: 2}, fold: {forfeits: ante}}
  - {deal: 2, to: board}
hands: {player: {cards: [player, board]}, dealer: {cards: [dealer, board]}}
"""


@pytest.mark.parametrize("shape", ["", slow(SHOWN_CARD), slow(SHARED_BOARD)])
@pytest.mark.parametrize(
    ("deck", "wild"),
    [
        ("Ac Ad Qc Qd 7c 7d 4h Jk", "joker"),
        (
            "Kc Kd Jc Jd 5c 5d Jk Jk",
            "{cards: joker, completes: [straight flush, straight, flush], otherwise: A}",
        ),
        ("Ac Kd Qc 9h 6s 4d 2c 2d", "deuces"),
    ],
    ids=["a joker", "two bugs", "deuces"],
)
def test_a_hand_against_the_dealers(variant, deck, wild, shape):
    text = f"deck: {{cards: {deck}}}\nrankings: {{three-card: {{wild: {wild}}}}}\n{shape}"
    game = variant(text)
    assert_they_agree(game)


@pytest.mark.parametrize(("name", "bet"), [("caribbean-stud", "ante"), ("casino-holdem", "ante")])
@pytest.mark.parametrize(("deck", "wild"), [("{jokers: 1}", "joker"), ("{decks: 1}", "deuces")])
def test_a_large_showdown_is_refused_for_its_wild_cards(variant, name, bet, deck, wild):
    game = variant(f"deck: {deck}\nrankings: {{five-card: {{wild: {wild}}}}}", name)
    with pytest.raises(TooLargeError, match="with jokers or wild cards"):
        Analyser(game).analyse(bet)
