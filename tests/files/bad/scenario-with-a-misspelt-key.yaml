# 3:1: "rounds" is missing
# 4:1: Did you mean "rounds"?
game: three-card-poker
round: []
