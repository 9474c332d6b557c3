# 6:4: not lined up
extends: three-card-poker
paytables:
  pair-plus:
    flush: 3
   pair: 1
