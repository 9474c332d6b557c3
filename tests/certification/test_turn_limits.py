"""The count of a turn stays exact at the limits of what a file may ask for."""

import pytest

from certification.analysis.analyser import Analyser
from certification.methods.card_by_card import splits
from rules.loading.round.turns import MOST_HANDS

# Every card counts 1, so the dealer always ends on 45, and the player draws one more and wins.
# The three ranks of such a hand come in about 10**20 orders.
LONG_HANDS = """
deck: {decks: 8, remove: [4, 5, 6, 7, 8, 9, 10, J, Q, K]}
options: {split-hands: 1, hit-split-aces: yes, resplit-aces: yes}
rankings: {twenty-one: {points: {A: 1, 2: 1, 3: 1}, bust: over 46}}
round:
  - {deal: 2, to: player}
  - {deal: 2, to: dealer, face: down}
  - {turn: player, bet: main}
  - {draw: dealer, repeats: yes, table: [{draws-on: 44 or less}]}
moves: {split: {splits: equal ranks}}
hands: {up-card: removed}
bets: {insurance: removed}
"""


def test_hands_with_more_orders_than_a_machine_integer_holds(variant):
    game = variant(LONG_HANDS, "blackjack")
    assert Analyser(game).analyse("main").house_edge == -1


@pytest.mark.parametrize("together", [1, 2])
def test_there_is_room_for_the_pair_cards_of_the_most_hands(together):
    more = max(max(counts) for counts in splits.weights(MOST_HANDS, together).values())
    # One hand alone is also counted with the pair's other card out.
    assert more + 1 <= splits.MOST_MORE_OF_A_PAIR
