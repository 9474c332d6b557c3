# 4:3: "flush" is a better hand than "pair"
extends: three-card-poker
paytables:
  pair-plus:
    flush: removed
