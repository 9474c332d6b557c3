# The pays of the bets on the number of cards are examples, and are not those of any house.
format: 1
name: Andar Bahar
about: One card goes to the middle, and two sides get cards in turn until one matches its rank.

limits: {minimum: 5}
payouts: {smallest-chip: 0.50}

round:
  - {deal: 1, to: middle, face: up}
  - {deal: 1, to: [andar, bahar], until: a card matches the middle in rank}

bets:
  andar: {when: andar gets the match, pays: 9 to 10 odds-on}
  bahar: {when: bahar gets the match, pays: 1 to 1}
  first-five: {when: the deal takes 1-5 cards, pays: 5 to 2}
  long-deal: {paytable: long-deal, hand: deal}

paytables:
  long-deal:
    41 or more cards: 25 to 1
    31-40 cards: 6 to 1
    26-30 cards: 4 to 1

wording:
  welcome: One card goes to the middle. Which side will match it first?
  steps:
    - Bet on {andar} or on {bahar}. You may also bet on how long the deal will be.
    - One card is dealt face up to the middle.
    - Cards are then dealt one at a time to each side in turn, starting with {andar}.
    - The deal stops at the first card of the same rank as the middle card. Suits do not matter.
    - The side that gets that card wins. {andar} pays {andar pays}, and {bahar} pays {bahar pays}.
  bets:
    andar: Wins if the match falls on the side that is dealt first.
    bahar: Wins if the match falls on the side that is dealt second.
    first-five: Wins if the match is among the first five cards dealt to the sides.
    long-deal: Paid by the number of cards dealt to the sides, counting the match.
  notes: []

claims:
  - {bet: andar, house-edge: 2.1489%}
  - {bet: bahar, house-edge: 3.0012%}
  - {bet: first-five, house-edge: 5.1261%}
  - {bet: long-deal, house-edge: 9.7479%}
