# 5:17: could mean 1000 or 1
extends: three-card-poker
paytables:
  pair-plus:
    mini royal: 1.000 to 1
