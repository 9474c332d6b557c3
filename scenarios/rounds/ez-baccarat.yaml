# Every bet and settle line of EZ Baccarat.
format: 1
game: ez-baccarat
rounds:
  - name: A winning three-card 7 pushes Banker and pays Dragon 7
    cards: {player: Kh 6d, banker: 2s 2c 3h}
    bets: {player: 10, banker: 15, tie: 5, dragon-7: 5, panda-8: 5}
    pays: {player: -10, banker: 0, tie: -5, dragon-7: 200, panda-8: -5}
    net: 180
  - name: A two-card 7 pays Banker, with no commission
    cards: {player: Kh 6d, banker: 3s 4c}
    bets: {player: 10, banker: 15, tie: 5, dragon-7: 5, panda-8: 5}
    pays: {player: -10, banker: 15, tie: -5, dragon-7: -5, panda-8: -5}
    net: -10
  - name: A three-card 7 that ties is no Dragon 7
    cards: {player: Kh 7d, banker: 2s 2c 3h}
    bets: {player: 10, banker: 15, tie: 5, dragon-7: 5, panda-8: 5}
    pays: {player: 0, banker: 0, tie: 40, dragon-7: -5, panda-8: -5}
    net: 30
  - name: Panda 8 beats a three-card 7, and Banker loses
    cards: {player: Ah 2d 5c, banker: 2s 2c 3h}
    bets: {player: 10, banker: 15, tie: 5, dragon-7: 5, panda-8: 5}
    pays: {player: 10, banker: -15, tie: -5, dragon-7: -5, panda-8: 125}
    net: 110
  - name: A natural 8 is no Panda 8
    cards: {player: 3h 5d, banker: Ks 4c}
    bets: {player: 10, banker: 15, tie: 5, dragon-7: 5, panda-8: 5}
    pays: {player: 10, banker: -15, tie: -5, dragon-7: -5, panda-8: -5}
    net: -20
  - name: A three-card 8 that ties is no Panda 8
    cards: {player: Ah 2d 5c, banker: 2s 2c 4h}
    bets: {player: 10, banker: 15, tie: 5, dragon-7: 5, panda-8: 5}
    pays: {player: 0, banker: 0, tie: 40, dragon-7: -5, panda-8: -5}
    net: 30
  - name: A three-card 8 that loses is no Panda 8
    cards: {player: Ah 2d 5c, banker: 2s 2c 5h}
    bets: {player: 10, banker: 15, tie: 5, dragon-7: 5, panda-8: 5}
    pays: {player: -10, banker: 15, tie: -5, dragon-7: -5, panda-8: -5}
    net: -10
  - name: Player's three-card 7 is no Dragon 7
    cards: {player: Ah 2d 4c, banker: Ks 6c}
    bets: {player: 10, banker: 15, tie: 5, dragon-7: 5, panda-8: 5}
    pays: {player: 10, banker: -15, tie: -5, dragon-7: -5, panda-8: -5}
    net: -20
  - name: Banker's three-card 8 is no Panda 8
    cards: {player: Kh 6d, banker: 2s 2c 4h}
    bets: {player: 10, banker: 15, tie: 5, dragon-7: 5, panda-8: 5}
    pays: {player: -10, banker: 15, tie: -5, dragon-7: -5, panda-8: -5}
    net: -10
