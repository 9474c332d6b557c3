"""The referee's rankings, against outside opinions and known counts."""

from collections import Counter
from itertools import combinations, pairwise
from random import Random

import pytest
from phevaluator import evaluate_cards
from pokerkit import RhodeIslandHoldemHand

from rules.basics.errors import InputError
from rules.equipment.cards import FULL_DECK, parse_cards
from rules.rankings.names import parse_threshold
from tests.support import POKER, RUMMY, SIX_CARD

THREE = POKER.hands["player"].ranking
FIVE = SIX_CARD.hands["six-card"].ranking
POINTS = RUMMY.hands["player"].ranking


def assert_same_order(pairs):
    """Each pair is our strength and theirs."""
    for (ours, theirs), (our_next, their_next) in pairwise(sorted(set(pairs))):
        assert ours < our_next
        assert theirs < their_next


def test_three_card_classes_have_their_known_counts():
    values = [THREE.value(hand) for hand in combinations(FULL_DECK, 3)]
    assert Counter(value.name for value in values) == {
        "straight flush": 48,
        "three of a kind": 52,
        "straight": 720,
        "flush": 1096,
        "pair": 3744,
        "high card": 16440,
    }
    assert len({value.strength for value in values}) == 741


def test_every_three_card_hand_ranks_as_in_pokerkit():
    assert_same_order(
        (THREE.value(hand).strength, RhodeIslandHoldemHand("".join(map(str, hand))).entry.index)
        for hand in combinations(FULL_DECK, 3)
    )


@pytest.mark.parametrize("size", [5, 6, 7])
def test_best_five_ranks_as_in_phevaluator(size):
    rng = Random(size)
    # Narrow decks make the rare classes common.
    decks = [FULL_DECK, FULL_DECK[:16] + FULL_DECK[-4:], FULL_DECK[-24:], FULL_DECK[::2]]
    hands = [tuple(rng.sample(deck, size)) for deck in decks for _ in range(1500)]
    values = [FIVE.value(hand) for hand in hands]
    assert len({value.name for value in values}) == 9
    assert_same_order(
        (value.strength, -evaluate_cards(*map(str, hand)))
        for value, hand in zip(values, hands, strict=True)
    )


def test_two_pair_is_ranked_by_its_top_pair():
    sevens, sixes = (FIVE.value(parse_cards(c)) for c in ["7s 7h 2c 2d 4s", "6s 6h 3c 3d As"])
    assert sevens.strength > sixes.strength


def test_a_sixth_card_breaks_no_tie():
    one, other = (FIVE.value(parse_cards(f"As Ah Kd Qc 9s {last}")) for last in ["8d", "2d"])
    assert one.strength == other.strength


@pytest.mark.parametrize(
    ("cards", "points"),
    [
        ("5h 5s 6h", 5),
        ("Qh Kh 3c", 3),
        ("Ks As 5d", 16),
        ("Th Js 2c", 22),
        ("As 2s 9d", 9),
        ("Qs Ks As", 1),
        ("Ks As 2s", 10),
        ("Th Jh Qh", 0),
        ("Ts Kh Qd", 30),
    ],
)
def test_rummy_scores(cards, points):
    assert POINTS.value(parse_cards(cards)).points == points


@pytest.mark.parametrize(
    ("ranking", "cards", "name"),
    [
        (THREE, "Ah Ah Kh", "flush"),
        (THREE, "Ah Ah Ah", "three of a kind"),
        (FIVE, "Ah Ah Ad As Ac", "four of a kind"),
        (FIVE, "Ah Ah Kh Kh 2h", "flush"),
    ],
)
def test_with_several_decks_a_hand_takes_the_first_class_that_it_fits(ranking, cards, name):
    assert ranking.value(parse_cards(cards)).name == name


@pytest.mark.parametrize(
    ("name", "spellings"),
    [
        ("queen high", ["Q high", "queen-high", "Q", "a queen high", "Queen High or better"]),
        ("ace high", ["A high", "A", "an ace high"]),
        ("A-K", ["A-K", "ace-king", "A K", "ace king high"]),
        ("Q-6-4", ["Q-6-4", "q 6 4", "Q,6,4"]),
        ("pair", ["pair", "a pair", "one pair"]),
        ("pair of fours", ["fours", "pair of 4s", "a pair of fours"]),
        ("three sevens", ["three sevens", "trips 7s"]),
        ("king-high straight", ["K-Q-J"]),
        ("three-high straight", ["A-2-3"]),
        ("pair of fours with 9", ["9-4-4"]),
        ("nine-high straight", ["9-high straight", "a nine high straight"]),
    ],
)
def test_thresholds(name, spellings):
    assert {parse_threshold(text, THREE).name for text in spellings} == {f"{name} or better"}


@pytest.mark.parametrize("text", ["20", "6-Q", "4-4", "Q-6-4-2", "Z high", "two pair", "high"])
def test_thresholds_that_name_no_hand(text):
    with pytest.raises(InputError, match="is not a hand"):
        parse_threshold(text, THREE)
