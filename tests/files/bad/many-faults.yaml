# 11:5: "stright" is not a hand in the pair-plus paytable. Did you mean "straight"?
# 12:12: "four" cannot be read as a pay
# 14:5: "Pair" is given twice
# 15:1: Did you mean "limits"?
# 16:11: Did you mean "ties"?
# 16:35: "Z high" is not a hand
# 17:9: The minimum of $50 is above the maximum of $20
extends: three-card-poker
paytables:
  pair-plus:
    stright: 6 to 1
    flush: four
    pair: 1
    Pair: 2
limts: {maximum: 5}
options: {tie: player, qualifier: Z high}
limits: {minimum: 50, maximum: 20}
