"""Set hands of other sizes and other wild cards: the analyser against the referee."""

from fractions import Fraction

import pytest

from certification.analysis.analyser import Analyser
from rules.loading.loader import load_game
from tests.certification.test_set_hands import STAKE, EveryDeal, deck

GAME = """
format: 1
name: Small
{deck}
rankings:
  upper:
    best-of: {high}
    ace: high
    {wild}
    hands:
      - {{name: three of a kind, sets: [3]}}
      - {{name: straight, run: {high}}}
      - {{name: flush, suited: yes}}
      - {{name: pair, sets: [2]}}
      - {{name: high card}}
  lower:
    best-of: {low}
    ace: high
    {wild}
    hands: [{low_pair}{{name: high card}}]
round:
  - {{deal: {cards}, to: player}}
  - {{deal: {cards}, to: dealer, face: {face}}}
  - {{set: player, by: choice}}
  - {{set: dealer, by: house way}}
hands:
  player: {{ranking: upper}}
  dealer: {{ranking: upper}}
setting:
  high: {{cards: {high}, ranking: upper}}
  low: {{cards: {low}, ranking: lower}}
house-way:
  any: {{low: the best that leaves a high card or pair or flush or straight or three of a kind}}
showdown: {{between: [player, dealer], ties: dealer}}
bets:
  main:
    settle:
      - {{when: player fouls, pays: loses}}
      - {{when: player wins both, pays: 1 to 1}}
      - {{when: dealer wins both, pays: loses}}
      - {{pays: push}}
"""


@pytest.mark.compiled
@pytest.mark.parametrize(
    ("high", "low", "wild", "face"),
    [
        (3, 2, "", "down"),
        (3, 1, "wild: joker", "down"),
        (4, 2, "wild: joker", "up"),
    ],
)
def test_the_referee_and_the_analyser_agree_on_every_deal(high, low, wild, face, write, warm):
    text = GAME.format(
        deck=deck("AKQJ", "dhs", jokers=int(bool(wild))),
        high=high,
        low=low,
        cards=high + low,
        wild=wild,
        face=face,
        low_pair="{name: pair, sets: [2]}, " if low == 2 else "",
    )
    game = load_game(write(text))
    by_house_way, at_best = EveryDeal(game).totals(sees_dealer=face == "up")
    analyser = Analyser(game, warm)
    counted = {net * STAKE: deals for net, deals in analyser.by_house_way().by_net.items()}
    assert counted == by_house_way
    assert analyser.analyse("main").house_edge == Fraction(-at_best, STAKE * by_house_way.total())
