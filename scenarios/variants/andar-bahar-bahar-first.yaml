extends: andar-bahar
name: Andar Bahar, with Bahar dealt first
about: The first card goes to Bahar, so the two sides change pays.

round:
  - {deal: 1, to: middle, face: up}
  - {deal: 1, to: [bahar, andar], until: a card matches the middle in rank}

bets:
  andar: {pays: 1 to 1}
  bahar: {pays: 9 to 10 odds-on}

claims:
  - {bet: andar, house-edge: 3.0012%}
  - {bet: bahar, house-edge: 2.1489%}
  - {bet: first-five, house-edge: 5.1261%}
  - {bet: long-deal, house-edge: 9.7479%}
