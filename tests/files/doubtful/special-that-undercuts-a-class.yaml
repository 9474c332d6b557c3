# 6:5: "all red" takes hands from "flush"
extends: three-card-poker
rankings: {three-card: {specials: {all red: {hand: flush, colour: red}}}}
paytables:
  pair-plus:
    all red: 3 to 2
