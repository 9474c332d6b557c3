"""The published numbers of hands with wild cards, and the edges that follow from them."""

from collections import Counter
from math import comb

import pytest

from certification.analysis.analyser import Analyser
from certification.analysis.possible_lines import hands_making
from rules.basics.numbers import percent
from rules.loading.loader import load_game
from rules.rankings.names import parse_line
from tests.certification.wild.wild_games import BUG, FORTUNE, FORTUNE_SPECIALS, one_hand

# With one bug, with one joker, and with deuces wild.
FIVE_CARDS = {
    "natural royal flush": (4, 4, 4),
    "five of a kind": (1, 13, 672),
    "wild royal flush": (20, 20, 480),
    "straight flush": (180, 180, 2_068),
    "four of a kind": (828, 3_120, 31_552),
    "full house": (4_368, 6_552, 12_672),
    "flush": (7_804, 7_804, 14_472),
    "straight": (20_532, 20_532, 62_232),
    "three of a kind": (63_360, 137_280, 355_080),
    "two pair": (138_600, 123_552, 95_040),
    "pair": (1_215_024, 1_268_088, 1_225_008),
    "high card": (1_418_964, 1_302_540, 799_680),
}
SEVEN_CARD_HANDS = comb(53, 7)


def hands_by_pay(analysis):
    hands = Counter()
    for outcome in analysis.outcomes:
        hands[outcome.net] += analysis.probability(outcome)
    return hands


@pytest.mark.parametrize(
    ("column", "deck", "wild"),
    [(0, "{jokers: 1}", BUG), (1, "{jokers: 1}", "joker"), (2, "{decks: 1}", "deuces")],
    ids=["one bug", "one joker", "deuces"],
)
def test_five_cards_with_wild_cards(write, column, deck, wild):
    pays = {line: 100 - place for place, line in enumerate(FIVE_CARDS)}
    game = load_game(write(one_hand(5, deck, wild, pays)))
    shares = hands_by_pay(Analyser(game).analyse("side"))
    counted = {line: shares[pay] * comb(game.shoe.size, 5) for line, pay in pays.items()}
    assert counted == {line: hands[column] for line, hands in FIVE_CARDS.items()}


def test_fortune(write):
    game = load_game(write(one_hand(7, "{jokers: 1}", BUG, FORTUNE, FORTUNE_SPECIALS)))
    analysis = Analyser(game).analyse("side")
    shares = hands_by_pay(analysis)
    del shares[-1]
    assert {pay: share * SEVEN_CARD_HANDS for pay, share in shares.items()} == {
        8000: 32,
        2000: 72,
        1000: 196,
        400: 1_128,
        150: 26_020,
        50: 184_644,
        25: 307_472,
        5: 4_188_528,
        4: 6_172_088,
        3: 7_672_500,
        2: 11_034_204,
    }
    assert percent(analysis.house_edge) == "7.7656%"


def test_a_claim_counts_three_of_a_kind_beside_a_straight(write):
    pays = {"paid-by": "best line", "five of a kind": 400, "straight flush": 50}
    pays |= {"four of a kind": 25, "full house": 5, "flush": 4, "three of a kind": 3, "straight": 2}
    game = load_game(write(one_hand(7, "{jokers: 1}", BUG, pays)))
    line = parse_line("three of a kind", game.hands["player"].ranking, "a hand")
    assert hands_making(game, game.paytables["side"], line) == 7_672_500


def test_insurance(write):
    pays = {"exactly 9 high": 100, "exactly 10 high": 25, "exactly J high": 15}
    pays |= {"exactly Q high": 7, "exactly K high": 5, "exactly A high": 3}
    game = load_game(write(one_hand(7, "{jokers: 1}", BUG, pays)))
    analysis = Analyser(game).analyse("side")
    shares = hands_by_pay(analysis)
    hands = [shares[pay] * SEVEN_CARD_HANDS for pay in pays.values()]
    assert hands == [31_080, 248_640, 963_480, 2_719_500, 6_386_940, 14_430_780]
    assert percent(analysis.house_edge) == "7.3457%"
