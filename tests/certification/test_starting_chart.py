"""The chart of a first decision that is made on part of a hand, with one other card shown."""

from certification.analysis.analyser import Analyser

# With all four twos in the deck a pair of them always rides. Other pairs turn on the shown card.
RIDE_AFTER_ONE_CARD = """
deck: {decks: 1, cards: [9s 9h 7d 7c 6s 4c 2c 2d 2h 2s]}
round:
  - {deal: 3, to: player}
  - {deal: 1, to: board, face: up}
  - decide: {ride: {}, pull: {pulls: first}}
  - {deal: 1, to: board, face: up}
  - decide: {ride: {}, pull: {pulls: second}}
"""


def test_each_set_is_listed_once_where_a_halved_row_comes_before_a_whole_one(variant):
    chart = Analyser(variant(RIDE_AFTER_ONE_CARD, "let-it-ride")).strategy().chart
    names = "; ".join(row[0] for row in chart.rows)
    assert names.count("three twos") == 1
    assert names.count("pair of nines, matching") == 1
    assert names.count("pair of nines, no match") == 1
    assert names.count("pair of sevens, matching") == 1
    assert names.count("pair of sevens, no match") == 1
    assert names.count("pair of twos") == 1
