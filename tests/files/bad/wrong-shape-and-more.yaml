# 9:5: Did you mean "flush"?
# 10:11: For "pair", write a single value
# 11:9: For "limits", write lines of "name: value"
# 13:29: is not a percentage
# 14:5: "bet" is missing
extends: three-card-poker
paytables:
  pair-plus:
    flsh: 3
    pair: [1]
limits: 200
claims:
  - {bet: ante, house-edge: 3.37}
  - {house-edge: 3%}
