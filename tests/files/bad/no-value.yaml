# 5:5: No value is given for "flush"
extends: three-card-poker
paytables:
  pair-plus:
    flush:
