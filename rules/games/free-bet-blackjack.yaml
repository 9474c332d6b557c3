format: 1
extends: blackjack
name: Free Bet Blackjack
about: The house puts up most doubles and splits, and in return a dealer's 22 pushes.

options:
  soft-17: hit
  resplit-aces: yes

moves:
  double: {free: player has hard 9-11}
  split: {free: player does not have 20}

bets:
  main:
    settle:                                 # for each hand, the first line that fits
      - {when: player busts, pays: loses}
      - {when: dealer has blackjack and dealer wins, pays: loses}
      - {when: player chose surrender, pays: loses half, if-option: surrender is late}
      - {when: player has $charlie cards, pays: 1 to 1, if-option: charlie is not none}
      - {when: dealer has 22 and player does not have blackjack, pays: push}
      - {when: player wins, paytable: main}
      - {when: tie, pays: push}
      - {when: dealer wins, pays: loses}

claims:
  - {bet: main, house-edge: 1.01%}
  - {bet: insurance, house-edge: 7.3955%}
