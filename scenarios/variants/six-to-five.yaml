# A common low-limit table: blackjack pays 6 to 5, and the dealer hits soft 17.
extends: blackjack
name: Six to five table
options:
  soft-17: hit
  surrender: late
payouts: {smallest-chip: 0.50}
paytables:
  main:
    blackjack: 6 to 5
