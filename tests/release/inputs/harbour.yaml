# A house's own table, with its own names for the bets.
extends: three-card-poker
name: Harbour Three Card Poker
bets:
  ante: {label: Opener}
  play: {label: Stay}
  ante-bonus: {label: Harbour Bonus}
  pair-plus: {label: Pairs or Better, cap: "$5,000"}
paytables:
  pair-plus:
    mini royal: 200 to 1
    flush: 7 to 2
payouts: {smallest-chip: 1, round: down}
limits: {minimum: 5, maximum: 500}
