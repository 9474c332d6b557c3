---
extends: three-card-poker
options:
  pays: {type: pay, value: 20 to 1}
paytables:
  pair_plus: {royal: 1000, three-of-a-kind: $pays, flush: 3 to 2}
  ante-bonus:
limits: {maximum: &most 2000}
bets: {ante: {limits: {maximum: *most}}}
claims: [{bet: ante, house-edge: 3.37%}]
...
