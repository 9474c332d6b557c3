"""The analyser against the referee on small decks, for each shape of larger round."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from certification.analysis.analyser import Analyser
from certification.playing.players import best_player
from certification.playing.rounds import plays_best
from rules.model.sharing import number_of_parts
from rules.referee.settle import settle
from rules.referee.settlement import Round
from tests.certification.every_deal import assert_the_analyser_agrees, best_played_rounds
from tests.support import GAMES, counting

STUD, FOUR, RIDE, STREETS = "caribbean-stud", "four-card-poker", "let-it-ride", "mississippi-stud"
HOLDEM, ULTIMATE = "casino-holdem", "ultimate-texas-holdem"

HIGH_ELEVEN, LOW_ELEVEN = "As Ks Qs Js Ts 9s Ah Ad Ac Kh Kd", "Ac Ad Kc Kd 7c 7d 4c 4d 2c 2d 3h"
HIGH_NINE, QUADS_NINE = "As Ks Qs Js Ts 9s Ah Ad Kh", "Ac Ad Ah As 2c 2d 2h 2s 7c"
LOW_NINE = "2c 3d 5h 7s 9c Jd Ah 4c 3s"
# Together, each game's decks reach every class of hand.
DECKS = {
    STUD: [HIGH_ELEVEN, LOW_ELEVEN],
    FOUR: [HIGH_ELEVEN, LOW_ELEVEN],
    RIDE: [HIGH_NINE, QUADS_NINE, "Ah Ah Th Th 9c 9c 6h 2h"],
    STREETS: ["As Ks Qs Js Ts 9s 9h", "6c 6d 6h 6s Jc Jd 2c"],
    HOLDEM: [HIGH_NINE, QUADS_NINE, LOW_NINE],
    ULTIMATE: [HIGH_NINE, QUADS_NINE, LOW_NINE],
}

BIG_RAISE_ON_ACES = """
round:
  - {deal: 5, to: player}
  - {deal: 6, to: dealer}
  - decide:
      play: {bet: play}
      big: {bet: play, times: 3, when: player has aces or better}
      fold: {forfeits: ante}
options: {qualifier: pair of kings, ties: push}
"""
BAD_BEAT = """
bets:
  bad-beat: {when: player has pair or better and dealer wins, pays: 7 to 2, after-fold: live}
  kicker: {when: player has two pair, pays: 3, after-fold: forfeited}
  house: {when: dealer beats player, pays: 1 to 2, after-fold: forfeited}
"""
TURN_AND_RIVER = """
round:
  - {deal: 2, to: player}
  - {deal: 2, to: dealer}
  - {deal: 3, to: board, face: up}
  - decide: {call: {bet: call, times: 2}, fold: {forfeits: ante}}
  - {deal: 1, to: board, face: up}
  - decide:
      call: {bet: call}
      check: {}
  - {deal: 1, to: board, face: up}
"""
RIVER_ONLY = """
round:
  - {deal: 2, to: player}
  - {deal: 2, to: dealer}
  - {deal: 5, to: board, face: up}
  - decide:
      play: {bet: play}
      big: {bet: play, times: 3, when: player has straight or better}
      fold: {forfeits: ante}
"""
SMALL_BOARD = """
round:
  - {deal: 2, to: player}
  - {deal: 2, to: dealer}
  - decide: {play: {bet: play, times: 3}, check: {}}
  - {deal: 1, to: board, face: up}
  - {deal: 1, to: board, face: up}
  - {when: play is not bet, decide: {play: {bet: play, times: 2}, check: {}}}
  - {deal: 1, to: board, face: up}
  - {when: play is not bet, decide: {play: {bet: play}, fold: {forfeits: ante}}}
"""
VARIANTS = [
    (STUD, LOW_ELEVEN, "options: {qualifier: pair, ties: player, raise-sizes: 1 to 2}"),
    (STUD, LOW_ELEVEN, BAD_BEAT),
    (STUD, "Ac Ad Ah Kc Kd Kh 7c 7d 7h 2s 3s", "paytables: {raise: {aces or better: 3 to 2}}"),
    (FOUR, "Ac Ad Ah As Kc Kd Kh Ks 5c 5d 5h 5s", BIG_RAISE_ON_ACES),
    (
        HOLDEM,
        LOW_NINE,
        "bets: {aa-bonus: {after-fold: forfeited}}\npaytables: {aa-bonus: {pair: 1}}",
    ),
    (HOLDEM, "Ac Ad Kc Kd 7c 7d 4c 4d 2h", TURN_AND_RIVER),
    (ULTIMATE, LOW_NINE, BAD_BEAT + "options: {ties: dealer, qualifier: pair of threes}"),
    (ULTIMATE, "Ac Ad Kc Kd Qc Qd Jc Jd Tc Td", RIVER_ONLY),
    (ULTIMATE, "Ac Ad Ah As 5c 5d 5h 5s", SMALL_BOARD),
    (ULTIMATE, "Ac Kc 9c 7c 4c Ad 9h 4s", SMALL_BOARD),
    ("casino-war", "Ac Ac Kd Kh Ks 7c 2d 2d", ""),
    ("casino-war", "Ac Ad 2c 2d 2h 2s", "options: {second-tie: loses}"),
    ("dragon-tiger", "Ac Ac Kd Kh 7c 2d", ""),
    ("baccarat", "Kc Kd 9h 8s 3c 3d 6h", ""),
    ("baccarat", "Ac 2d 4h 5s 7c Td Jh", ""),
    ("ez-baccarat", "Ac 2d 3h 4s 5c Td Th", ""),
]


def small(variant, parent, deck, text=""):
    return variant(f"deck: {{decks: 1, cards: [{deck}]}}\n{text}", parent)


@pytest.mark.slow
@pytest.mark.parametrize("parent", [counting(parent) for parent in DECKS])
def test_every_deal_of_decks_that_reach_every_class(variant, warm, parent):
    classes = set()
    for game in (small(variant, parent, deck) for deck in DECKS[parent]):
        rounds, analyser = best_played_rounds(game), Analyser(game, warm)
        assert_the_analyser_agrees(analyser, rounds)
        assert analyser.strategy().method.slow == (parent not in (RIDE, STREETS))
        player = best_player(analyser, {})
        assert all(plays_best(player, dealt) for dealt, _ in rounds[::7])
        classes |= {dealt.hands["player"].name for dealt, _ in rounds}
    assert classes == {shape.name for shape in game.hands["player"].ranking.classes}


@pytest.mark.parametrize(("parent", "deck", "text"), [counting(*case) for case in VARIANTS])
def test_every_deal_of_a_variant(variant, warm, parent, deck, text):
    game = small(variant, parent, deck, text)
    assert_the_analyser_agrees(Analyser(game, warm), best_played_rounds(game))


@pytest.mark.parametrize(
    "hands",
    [
        "{player: {cards: [player, dealer, board]}, dealer: {cards: [board]}}",
        "{player: {cards: [board]}, dealer: {cards: [player, dealer, board]}}",
    ],
    ids=["the player has both", "the dealer has both"],
)
def test_one_hand_with_both_holdings_is_not_taken_for_a_board_game(variant, hands):
    rules = f"""
round:
  - {{deal: 2, to: player}}
  - {{deal: 2, to: dealer}}
  - decide: {{play: {{bet: play}}, fold: {{forfeits: ante}}}}
  - {{deal: 3, to: board, face: up}}
hands: {hands}
"""
    game = small(variant, "three-card-poker", "Ac Ad Kc Kd Qc 7h 4s 2c", rules)
    assert_the_analyser_agrees(Analyser(game), best_played_rounds(game))


# Bets that last are played from every state by the tests in lasting/.
@pytest.mark.slow
@pytest.mark.parametrize(
    "name", [name for name, game in GAMES.items() if game.device and not game.has_runs]
)
def test_every_spin_and_roll_on_every_spot(name):
    game = GAMES[name]
    results = list(product(game.shoe.copies, repeat=game.deals[0].cards))
    for bet in game.bets.values():
        chances = Analyser(game).analyse(bet.name).chances
        stake = 100 * (number_of_parts(bet) or 1)
        for placed in [bet.name_on(spot) for spot in bet.spots] or [bet.name]:
            rounds = [Round({game.device.name: n}, {placed: stake}) for n in results]
            nets = Counter(Fraction(settle(game, each).net_cents, stake) for each in rounds)
            assert {net: Fraction(n, len(results)) for net, n in nets.items()} == chances
