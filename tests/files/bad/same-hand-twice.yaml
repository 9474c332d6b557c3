# 6:5: is the same hand as "trips"
extends: three-card-poker
paytables:
  pair-plus:
    trips: 25
    three of a kind: 30
