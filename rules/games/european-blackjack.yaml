format: 1
extends: blackjack
name: European Blackjack
about: Blackjack with no hole card, so that a dealer's blackjack takes doubles and splits too.

options:
  hole-card: none
  double-on: 9-11
  resplit-aces: yes

claims:
  - {bet: main, house-edge: 0.5466%}
  - {bet: insurance, house-edge: 7.3955%}
