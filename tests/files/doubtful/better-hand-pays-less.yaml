# 5:5: "straight" is a better hand than "flush"
extends: three-card-poker
paytables:
  pair-plus:
    straight: 3
