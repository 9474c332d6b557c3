# 4:15: $3 at 40 to 1 is $120
extends: three-card-poker
bets:
  pair-plus: {cap: 100}
