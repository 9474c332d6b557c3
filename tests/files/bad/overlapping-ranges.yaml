# 7:5: overlaps "1-7"
# 8:5: Write 13-15
extends: three-card-rummy
paytables:
  bonus:
    1-7: 2
    7 to 10: 1
    15-13: 1
