# A better hand pays less.
extends: three-card-poker
paytables:
  pair-plus:
    straight: 3 to 1
