# 5:5: the house loses 0.9412%
extends: three-card-poker
paytables:
  pair-plus:
    straight: 7 to 1
