# A cap on one bet's winnings, and odds that have to be rounded to the smallest chip.
extends: three-card-poker-six-card-bonus
name: Capped Six Card Bonus table
payouts: {smallest-chip: 1, round: down}
bets:
  six-card-bonus: {cap: "$15,000"}
paytables:
  pair-plus:
    flush: 7 to 2
claims:
  - {bet: six-card-bonus, house-edge: 10.2248%}
  - {bet: six-card-bonus, stake: 100, house-edge: 11.4164%}
