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

claims:
  - {bet: andar, house-edge: 2.1489%}
  - {bet: bahar, house-edge: 3.0012%}
  - {bet: first-five, house-edge: 5.1261%}
  - {bet: long-deal, house-edge: 9.7479%}
