format: 1
extends: blackjack
name: European Blackjack
about: Blackjack with no hole card, so that a dealer's blackjack takes doubles and splits too.

options:
  hole-card: none
  double-on: 9-11
  resplit-aces: yes

wording:
  silent-on: [soft-17, double-on, double-after-split, split-hands, resplit-aces, hit-split-aces,
    surrender, charlie, insurance, ties]
  welcome: Get closer to 21 than the dealer, who takes a second card only after you have played.

claims:
  - {bet: main, house-edge: 0.5466%}
  - {bet: insurance, house-edge: 7.3955%}
