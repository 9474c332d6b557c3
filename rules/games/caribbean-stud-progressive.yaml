format: 1
extends: caribbean-stud
name: Caribbean Stud Progressive
about: Caribbean Stud, with a side bet on the player's five cards that wins money or the meter.

bets:
  progressive:
    stake: 1
    needs: ante
    after-fold: live
    cap: none
    paytable: progressive
    meter:                                  # examples: a house should put in its own
      seed: 10000
      contribution: 70%
      fixed-prizes: off the meter
      several-winners: in turn

paytables:
  progressive:                              # each is handed over in place of the stake
    royal flush: 100% of meter
    straight flush: 10% of meter
    four of a kind: $500
    full house: $100
    flush: $50

wording:
  silent-on: [ties]
  welcome: Five-card poker against the dealer, with a chance at the jackpot.
  bets:
    progressive: Bet {progressive stake} alongside your {ante}, and win a prize with
      {lowest progressive hand} or better, even if you fold. A royal flush takes the whole meter.

procedure:
  order: [raise, ante, progressive]

claims:
  - {bet: ante, house-edge: 5.224%}
  - {bet: progressive, house-edge: 60.8382%, fixed-return: 36.2376%, meter-return: 2.9242%}
  - {bet: progressive, break-even-meter: 218047.37}
