# 5:5: can never come
extends: three-card-poker
paytables:
  pair-plus:
    mini royal: 50
    flush: 3
    pair: push
deck: {remove: [K]}
