extends: three-card-poker-six-card-bonus
name: Six Card Bonus table, flush pays 3
paytables:
  pair-plus:
    flush: 3 to 1
