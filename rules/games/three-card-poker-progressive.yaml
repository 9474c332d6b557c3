format: 1
extends: three-card-poker
name: Three Card Poker Progressive
about: Three Card Poker, with a side bet on the player's hand that wins money or the meter.

rankings:
  three-card:
    specials:
      mini royal in spades: {hand: straight flush, ranks: [A, K, Q], suit: spades}

bets:
  progressive:
    stake: 1
    needs: ante
    after-fold: live
    cap: none
    paytable: progressive
    meter:                                  # examples: a house should put in its own
      seed: 1000
      contribution: 20%
      fixed-prizes: from the house
      several-winners: in turn
    envy: {paytable: envy, holder-must-bet: yes}

paytables:
  progressive:                              # each is handed over in place of the stake
    mini royal in spades: 100% of meter
    mini royal: $500
    straight flush: $100
    three of a kind: $90
  envy:                                     # to each other player who has made the bet
    mini royal in spades: $100
    mini royal: $25

wording:
  silent-on: [ties]
  welcome: Three cards, one decision, and a chance at the jackpot.
  bets:
    progressive: Bet {progressive stake} alongside your {ante}, and win a prize with
      {lowest progressive hand} or better, even if you fold. A mini royal in spades takes the whole
      meter.

procedure:
  order: [play, ante, ante-bonus, pair-plus, progressive]

claims:
  - {bet: ante, house-edge: 3.3730%}
  - {bet: ante, element-of-risk: 2.0147%}
  - {bet: ante, standard-deviation: 1.6393}
  - {bet: pair-plus, house-edge: 2.3167%}
  - {bet: progressive, house-edge: 47.6018%, fixed-return: 47.8733%, meter-return: 45.2489%}
  - {bet: progressive, break-even-meter: 11520}
  - {bet: progressive, players: 6, break-even-meter: 10645}
