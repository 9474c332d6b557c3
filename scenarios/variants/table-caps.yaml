# A cap on all of one seat's bets, and one that the whole table shares.
extends: three-card-poker
name: Three Card Poker with a maximum payout
limits: {minimum: 5, maximum: 100}
payouts: {smallest-chip: 1, cap-per-hand: "$4,000", cap-per-table: "$6,000"}
