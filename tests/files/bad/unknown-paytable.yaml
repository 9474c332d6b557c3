# 4:3: Did you mean "pair-plus"?
extends: three-card-poker
paytables:
  pairplus: {flush: 3}
