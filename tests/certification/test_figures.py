"""Figures that were published, or enumerated apart from this code."""

from decimal import Decimal
from fractions import Fraction
from math import comb

import pytest

import pitbook
from rules.basics.numbers import percent, rounded_root
from tests.support import POKER, RUMMY, SCENARIOS, SIX_CARD

SEEN_CARD = """
round:
  - {deal: 3, to: player}
  - {deal: 1, to: dealer, face: up}
  - {deal: 2, to: dealer}
  - decide: {play: {bet: play}, fold: {forfeits: ante}}
"""


def ways(analysis):
    return [outcome.combinations for outcome in analysis.outcomes]


def test_the_ante():
    ante = pitbook.analyse(POKER, "ante")
    assert ante.house_edge == Fraction(686689, 20358520)
    assert percent(ante.element_of_risk) == "2.0147%"
    assert rounded_root(ante.variance, 4) == Decimal("1.6393")
    assert ante.best_play == "play Q-6-4 or better; otherwise fold"
    assert ante.combinations == 407_170_400
    assert ante.by_net == {
        7: 617_044,
        6: 931_972,
        5: 289_104,
        3: 8_976_452,
        2: 91_100_696,
        1: 80_955_780,
        0: 249_216,
        -1: 132_923_304,
        -2: 91_126_832,
    }


@pytest.mark.parametrize(
    ("flush", "trips", "edge"), [(5, 3, "3.61%"), (4, 3, "3.83%"), (3, 2, "4.28%")]
)
def test_other_ante_bonuses(variant, flush, trips, edge):
    game = variant(f"paytables: {{ante-bonus: {{straight flush: {flush}, trips: {trips}}}}}")
    assert percent(pitbook.analyse(game, "ante").house_edge, 2) == edge


def test_where_the_player_wins_ties_no_threshold_is_exact(variant):
    ante = pitbook.analyse(variant("options: {ties: player}"), "ante")
    assert ante.house_edge == Fraction(3299591, 101792600)
    assert ante.best_play.startswith("no threshold is exact: play Q-6-4 or better; with Q-6-3,")


def test_a_face_up_dealer_card(variant):
    assert percent(pitbook.analyse(variant(SEEN_CARD), "ante").house_edge) == "-3.4829%"


def test_pair_plus():
    pair_plus = pitbook.analyse(POKER, "pair-plus")
    assert pair_plus.house_edge == pair_plus.element_of_risk == Fraction(128, 5525)
    assert pair_plus.hit_frequency == Fraction(283, 1105)
    assert ways(pair_plus) == [48, 52, 720, 1096, 3744, 16440]


@pytest.mark.parametrize(
    ("lines", "edge"),
    [
        ("trips: 25", "3.49%"),
        ("straight flush: 35, trips: 25", "4.58%"),
        ("straight: 5", "5.57%"),
        ("flush: 3", "7.28%"),
        ("flush: 3, mini royal: 200", "4.3801%"),
        ("straight: 7", "-0.9412%"),
    ],
)
def test_other_pair_plus_tables(variant, lines, edge):
    found = pitbook.analyse(variant(f"paytables: {{pair-plus: {{{lines}}}}}"), "pair-plus")
    assert percent(found.house_edge, len(edge.partition(".")[2]) - 1) == edge


def test_the_six_card_bonus():
    bonus = pitbook.analyse(SIX_CARD, "six-card-bonus")
    assert ways(bonus)[:-1] == [188, 1656, 14664, 165984, 205792, 361620, 732160]
    assert bonus.combinations == 20_358_520
    assert percent(bonus.house_edge) == "10.2248%"


def test_a_cap_counts_only_at_a_stake():
    game = pitbook.load(SCENARIOS / "variants" / "capped.yaml")
    assert percent(pitbook.analyse(game, "six-card-bonus").house_edge) == "10.2248%"
    assert percent(pitbook.analyse(game, "six-card-bonus", stake=100).house_edge) == "11.4164%"
    assert pitbook.certify(game, stakes={"six-card-bonus": 50}).passed


def test_rummy():
    ante, bonus = pitbook.certify(RUMMY).bets.values()
    assert ante.house_edge == Fraction(7745, 239512)
    assert percent(ante.element_of_risk) == "1.9319%"
    assert ante.best_play == "raise with 20 or less; otherwise fold"
    assert bonus.house_edge == Fraction(191, 5525)
    assert ways(bonus) == [4, 92, 2712, 3592, 644, 15056]


@pytest.mark.parametrize("decks", [2, 6, 100])
def test_several_decks_count_physical_cards(variant, decks):
    game = variant(f"deck: {{decks: {decks}}}", "three-card-poker-six-card-bonus")
    ante, pair_plus, six = pitbook.certify(game).bets.values()
    cards = 52 * decks
    assert ways(pair_plus)[:3] == [48 * decks**3, 13 * comb(4 * decks, 3), 720 * decks**3]
    assert ways(pair_plus)[3] == 4 * (comb(13 * decks, 3) - 12 * decks**3 - 13 * comb(decks, 3))
    assert ante.combinations == comb(cards, 3) * comb(cards - 3, 3)
    assert six.combinations == comb(cards, 6)
    # The sixth card is either one of the other 47 kinds, or a second copy of one of the five.
    assert ways(six)[0] == 4 * (47 * decks**6 + 5 * comb(decks, 2) * decks**4)


def test_a_side_bet_pays_for_the_winners_that_best_play_folds(variant):
    # Best play folds all 60 unsuited Q-3-2 hands.
    game = variant("""
        rankings: {three-card: {specials: {low queen: {hand: high card, ranks: [Q, 3, 2]}}}}
        paytables: {pair-plus: {low queen: 1}}
    """)
    found = pitbook.analyse(game, "pair-plus")
    assert found.house_edge == Fraction(128, 5525)
    assert found.without_play.house_edge == Fraction(128, 5525) - Fraction(2 * 60, 22100)
    assert ("low queen, forfeited by a fold", 60, -1) in [
        (outcome.name, outcome.combinations, outcome.net) for outcome in found.outcomes
    ]


def test_an_inherited_claim_lapses_where_new_play_folds_the_side_bets_winners(variant):
    settle = "[{when: player has 0, pays: push}, {pays: loses}]"
    game = variant(
        f"bets: {{ante: {{settle: {settle}}}, raise: {{settle: {settle}}}}}", "three-card-rummy"
    )
    certification = pitbook.certify(game)
    assert certification.bets["bonus"].without_play.house_edge == Fraction(191, 5525)
    assert certification.claims == ()


@pytest.mark.parametrize(
    ("claim", "reproduced"),
    [
        ("house-edge: 2%", True),
        ("house-edge: 2.32%", True),
        ("house-edge: 2.31%", False),
        ("house-edge: 2.30%", False),
        ("house-edge: 2.316742%", True),
        ("return: 97.68%", True),
        ("hit-frequency: 25.6%", True),
        ("standard-deviation: 2.91", True),
        ("standard-deviation: 2.92", False),
    ],
)
def test_a_claim_is_held_to_its_own_digits(variant, claim, reproduced):
    assert pitbook.certify(variant(f"claims: [{{bet: pair-plus, {claim}}}]")).passed is reproduced


def test_a_large_pool_that_names_a_colour_is_counted_in_batches(variant):
    game = variant(
        """
        deck: {remove: [2, 3, 4, 5, 6, 7]}
        rankings: {five-card: {specials: {red flush: {hand: flush, colour: red}}}}
        paytables: {six-card-bonus: {red flush: 30}}
        """,
        "three-card-poker-six-card-bonus",
    )
    found = {
        each.name: each.combinations for each in pitbook.analyse(game, "six-card-bonus").outcomes
    }
    # Of a suit's 7 cards, 3 of the 21 fives and 4 of the 7 sixes hold a straight flush.
    assert found["red flush"] == found["flush"] == 2 * (18 * 21 + 3)
    assert sum(found.values()) == comb(28, 6)


def test_a_round_that_is_too_large_is_refused_with_its_size(variant):
    game = variant("""
        hands: {player: {ranking: five-card}, dealer: {ranking: five-card}}
        round:
          - {deal: 7, to: player}
          - {deal: 7, to: dealer}
          - decide: {play: {bet: play}, fold: {forfeits: ante}}
    """)
    with pytest.raises(pitbook.InputError, match=f"{comb(52, 7) * comb(45, 7):,} deals"):
        pitbook.certify(game)
