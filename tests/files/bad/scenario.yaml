# 5:5: 7s is given 2 times
# 6:60: not an amount
game: three-card-poker
rounds:
  - {cards: {player: 7s 7s 7d}, bets: {pair-plus: 5}, net: 150}
  - {cards: {player: 7s 7h 7d}, bets: {pair-plus: 5}, net: lots}
