# 5:5: 5-6 still gets 2 to 1
extends: three-card-rummy
paytables:
  bonus:
    1-4: 2 to 1
