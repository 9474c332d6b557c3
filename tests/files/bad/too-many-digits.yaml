# 5:12: more than 15 digits
extends: three-card-poker
paytables:
  pair-plus:
    flush: 1000000000000000 to 1
