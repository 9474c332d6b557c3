extends: three-card-poker
paytables:
  pair-plus:
    stright: 6 to 1
