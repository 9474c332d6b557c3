format: 1
game: three-card-poker
rounds:
  - name: Settled rightly
    cards: {player: 7s 7h 7d, dealer: Qs 4h 2d}
    bets: {ante: 10, pair-plus: 10}
    choose: play
    net: 360
  - name: The bonus is left out
    cards: {player: 7s 7h 7d, dealer: Qs 4h 2d}
    bets: {ante: 10}
    choose: play
    net: 20
