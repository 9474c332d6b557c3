# 5:5: wins $9.30, which the chips cannot make
extends: three-card-poker
paytables:
  pair-plus:
    flush: 3.1 to 1
