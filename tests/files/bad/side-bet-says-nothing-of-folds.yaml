# 4:3: Say what a fold does
extends: three-card-poker
bets:
  extra: {paytable: pair-plus}
