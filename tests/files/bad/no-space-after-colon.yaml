# 5:5: Put a space after each colon
extends: three-card-poker
paytables:
  pair-plus:
    flush:3
