"""The analyser against the referee, who plays every deal of decks that are small enough."""

from itertools import combinations, pairwise
from random import Random

import numpy as np
import pytest

from certification.analysis.analyser import Analyser
from certification.counting.grading import grade
from rules.equipment.cards import FULL_DECK
from rules.model.bets import Lookup
from rules.model.hands import Hand
from tests.certification.every_deal import assert_the_analyser_agrees, best_played_rounds
from tests.support import GAMES, RUMMY, SIX_CARD, compiled

SIX, THREE, POINTS = "three-card-poker-six-card-bonus", "three-card-poker", "three-card-rummy"

POKER_DECKS = [
    "As Ks Qs Js Ts 9s Ah Ad Kh",
    "Ah 2h 3h 4c 5d 2c 2d 2s 9h",
    "Qh Qd 6c 6s 4d 4h 3c 3s Js 8c",
]
RUMMY_DECKS = ["Ah 2h 3h 2c 2d 5s 5h 6h Kh Qh", "Ks Kd Th 9c 8d 4s 4d 7c Ac As"]
COLOURS = """
rankings:
  three-card: {specials: {one colour: {colour: same}, hearts: {suit: hearts}, red: {colour: red}}}
  five-card: {specials: {spade flush: {hand: flush, suit: spades}}}
paytables:
  pair-plus: {one colour: 1, hearts: 9, red: 2}
  six-card-bonus: {spade flush: 70}
"""
BAD_BEAT = """
bets:
  bad-beat:
    after-fold: live
    settle:
      - {when: player has pair or better and dealer wins, pays: 7 to 2}
      - {when: {any: [tie, player chose fold]}, pays: loses half}
      - {when: {not: dealer has high card}, pays: push}
      - {pays: loses}
  dealer-plus: {paytable: pair-plus, hand: dealer, after-fold: forfeited}
"""
RAISES = """
round:
  - {deal: 3, to: player}
  - {deal: 1, to: dealer, face: up}
  - decide: {small: {bet: play}, big: {bet: play, times: 3}, fold: {forfeits: ante}}
  - {deal: 2, to: dealer}
"""
SHARED = """
round:
  - {deal: 2, to: player}
  - {deal: 2, to: dealer}
  - decide: {play: {bet: play, times: 2}, fold: {forfeits: ante}}
  - {deal: 2, to: board}
hands: {player: {cards: [player, board]}, dealer: {cards: [dealer, board]}}
"""
FOUR_ALIKE = "Qc Qd Qh Qs Jc Jd Jh Js"
CASES = [
    *((SIX, deck, "") for deck in POKER_DECKS),
    *((POINTS, deck, "") for deck in RUMMY_DECKS),
    (SIX, POKER_DECKS[2], "options: {ties: player, qualifier: Q-6-4}"),
    (SIX, POKER_DECKS[0], "options: {ties: dealer, qualifier: none}"),
    (SIX, "Ah Ah Kh Kh Qh Ad Ad 2c 2c Ah", ""),
    (SIX, "As Ks 9s 5s 2s 7s Ah 3h 4h 8d", COLOURS),
    (SIX, FOUR_ALIKE, COLOURS),
    (SIX, POKER_DECKS[2], "bets: {six-card-bonus: {after-fold: forfeited}}"),
    (THREE, POKER_DECKS[1], "rankings: {three-card: {ace: low}}\noptions: {qualifier: 5 high}"),
    (THREE, POKER_DECKS[1], "rankings: {three-card: {ace: high}}"),
    (THREE, POKER_DECKS[2], BAD_BEAT),
    (THREE, "Qh Qh 6c 6s 4d 5h 3c Js", RAISES),
    (THREE, FOUR_ALIKE, RAISES),
    compiled(THREE, "Ah Kh Qh Qd 6c 6s 2h 3d", SHARED),
    (POINTS, "5h 5h 6h 6h Kc Kc Ad 9s 9s", "options: {qualifier: 15, ties: player}"),
    (POINTS, RUMMY_DECKS[1], "paytables: {raise: {6-19: loses}}"),
]


@pytest.mark.parametrize(("parent", "deck", "text"), CASES)
def test_every_deal_of_a_small_deck(variant, parent, deck, text):
    game = variant(f"deck: {{cards: [{deck}]}}\n{text}", parent)
    assert_the_analyser_agrees(Analyser(game), best_played_rounds(game))


@pytest.mark.parametrize(("parent", "decks"), [(SIX, POKER_DECKS), (POINTS, RUMMY_DECKS)])
def test_the_small_decks_reach_every_line(variant, parent, decks):
    games = [variant(f"deck: {{cards: [{deck}]}}", parent) for deck in decks]
    rounds = (played.dealt for game in games for played in best_played_rounds(game))
    results = (result for dealt in rounds for result in dealt.bets.values())
    reached = {(r.bet.name, r.rule.when, r.line) for r in results if r.rule}
    for bet in GAMES[parent].bets.values():
        for rule in bet.rules:
            lines = rule.pays.table.lines if isinstance(rule.pays, Lookup) else [None]
            assert {(bet.name, rule.when, line) for line in lines} <= reached


def assert_graded_alike(ranking, hands, matchers):
    rows = np.array([[FULL_DECK.index(card) for card in hand] for hand in hands], dtype=np.int8)
    strengths, fitting = grade(Hand("", (), len(hands[0]), ranking), rows, matchers)
    values = [ranking.value(hand) for hand in hands]
    pairs = sorted(
        {(value.strength, n) for value, n in zip(values, strengths.tolist(), strict=True)}
    )
    assert all(low[0] < high[0] and low[1] < high[1] for low, high in pairwise(pairs))
    for matcher, fits in zip(matchers, fitting, strict=True):
        assert fits.tolist() == [matcher.fits(value) for value in values]


@pytest.mark.parametrize("game", [SIX_CARD, RUMMY], ids=repr)
def test_every_three_card_hand(game):
    ranking = game.hands["player"].ranking
    tests = [test for bet in game.bets.values() for hand, test in bet.tests() if hand != "six-card"]
    assert_graded_alike(
        ranking, list(combinations(FULL_DECK, 3)), [*tests, *ranking.named.values()]
    )


@pytest.mark.parametrize("size", [5, 6, 7])
@pytest.mark.parametrize(("game", "hand"), [(SIX_CARD, "six-card"), (RUMMY, "player")], ids=repr)
def test_larger_hands_from_one_deck_and_from_several(game, hand, size):
    rng, ranking = Random(size), game.hands[hand].ranking
    shoes = [FULL_DECK, FULL_DECK[-20:], (FULL_DECK[:16] + FULL_DECK[-4:])[::2] * 3]
    hands = [tuple(rng.sample(shoe, size)) for shoe in shoes for _ in range(150)]
    assert_graded_alike(ranking, hands, list(ranking.named.values()))
