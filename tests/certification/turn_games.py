"""Variants of blackjack that several tests of its figures and charts use."""

# Few ranks make few hands, so that this is solved in a small part of the time.
SMALL = """
extends: blackjack
deck: {remove: [2, 3, 4, 5]}
"""

BOTH_UP = """
extends: blackjack
deck: {remove: [2, 3, 4, 5]}
options: {ties: dealer, insurance: no}
hands: {up-card: removed}
round:
  - {deal: 2, to: player}
  - {deal: 2, to: dealer, face: up}
  - {peek: dealer, for: blackjack}
  - {turn: player, bet: main, until: [player has 21]}
  - {draw: dealer, repeats: yes, table: [{draws-on: 16 or less}]}
"""

NONE_UP = BOTH_UP.replace("face: up", "face: down")

# A rule looks at the hole card alone, which the analyser does not count.
UNCOUNTABLE = """
extends: blackjack
hands: {hole: {cards: dealer 2, ranking: twenty-one}}
bets:
  main:
    settle:
      - {when: player busts, pays: loses}
      - {when: hole is an ace, pays: push}
      - {when: player wins, paytable: main}
      - {when: tie, pays: push}
      - {when: dealer wins, pays: loses}
"""
