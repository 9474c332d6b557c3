# Every line of the main bet of Face Up Pai Gow Poker.
format: 1
game: face-up-pai-gow-poker
rounds:
  - name: A win pays no commission
    cards: {player: Ks Qd 9c 9d 7s 3h 2c, dealer: Js Td 8c 8d 5s 4h 2d}
    bets: {main: 7}
    choose: low Ks Qd
    net: 7
  - name: A dealer's ace high pushes a hand that would have won
    cards: {player: Ks Qd 9c 9d 7s 3h 2c, dealer: As Jd 8c 7d 6s 4h 2d}
    bets: {main: 10}
    choose: low Ks Qd
    net: 0
  - name: The joker makes ace high too, and the player need not set
    cards: {player: Ks Qd 9c 9d 7s 3h 2c, dealer: Joker Qh Jd 8c 7d 3s 2d}
    bets: {main: 10}
    net: 0
  - name: An ace with a straight is not ace high
    cards: {player: Ks Qd 9c 9d 7s 3h 2c, dealer: As Jd 8c 7d 6s 5h 4d}
    bets: {main: 10}
    choose: low Ks Qd
    net: -10
  - name: One hand each is a push
    cards: {player: Ks Qd 9c 9d 7s 3h 2c, dealer: As Kd 8c 8d 5s 4h 2d}
    bets: {main: 10}
    choose: house-way
    net: 0
  - name: A foul loses
    cards: {player: Ks Qd 9c 9d 7s 3h 2c, dealer: Js Td 8c 8d 5s 4h 2d}
    bets: {main: 10}
    choose: low 9c 9d
    net: -10
