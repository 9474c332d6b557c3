# Every paytable line and settle line of Three Card Poker.
format: 1
game: three-card-poker
rounds:
  - name: Three of a kind against a queen, the $360 example
    cards: {player: 7s 7h 7d, dealer: Qs 4h 2d}
    bets: {ante: 10, pair-plus: 10}
    choose: play
    pays: {ante: 10, play: 10, ante-bonus: 40, pair-plus: 300}
    net: 360
  - name: Straight flush
    cards: {player: Kh Qh Jh, dealer: As Ad 2c}
    bets: {ante: 10, pair-plus: 10}
    choose: play
    pays: {ante: 10, play: 10, ante-bonus: 50, pair-plus: 400}
    net: 470
  - name: A suited A-K-Q is only a straight flush here
    cards: {player: As Ks Qs, dealer: Qh 9d 2c}
    bets: {ante: 10, pair-plus: 10}
    choose: play
    pays: {ante: 10, play: 10, ante-bonus: 50, pair-plus: 400}
    net: 470
  - name: K-Q-J is a straight
    cards: {player: Kh Qs Jd, dealer: Ac 8c 2c}
    bets: {ante: 10, pair-plus: 10}
    choose: play
    pays: {ante: 10, play: 10, ante-bonus: 10, pair-plus: 60}
    net: 90
  - name: Flush
    cards: {player: 9d 6d 2d, dealer: Ks Kh 3c}
    bets: {ante: 10, pair-plus: 10}
    choose: play
    pays: {ante: 10, play: 10, ante-bonus: 0, pair-plus: 40}
    net: 60
  - name: Pair
    cards: {player: 4c 4d 9s, dealer: As Kh 9d}
    bets: {ante: 10, pair-plus: 10}
    choose: play
    pays: {ante: 10, play: 10, ante-bonus: 0, pair-plus: 10}
    net: 30
  - name: High card wins and Pair Plus loses
    cards: {player: Kc 7d 2s, dealer: Qs Jh 9d}
    bets: {ante: 10, pair-plus: 10}
    choose: play
    pays: {ante: 10, play: 10, ante-bonus: 0, pair-plus: -10}
    net: 10
  - name: The weakest qualifying hand
    cards: {player: Js 9h 4d, dealer: Qc 3d 2s}
    bets: {ante: 10}
    choose: play
    pays: {ante: -10, play: -10, ante-bonus: 0}
    net: -20
  - name: Without a qualifier even a worse hand wins the Ante
    cards: {player: 5s 3h 2d, dealer: Jc 10d 8s}
    bets: {ante: 10}
    choose: play
    pays: {ante: 10, play: 0, ante-bonus: 0}
    net: 10
  - name: A pair of twos qualifies
    cards: {player: As Kh 9d, dealer: 2c 2d 3s}
    bets: {ante: 10}
    choose: play
    pays: {ante: -10, play: -10, ante-bonus: 0}
    net: -20
  - name: The third card decides
    cards: {player: Ks 9h 4d, dealer: Kc 9d 3s}
    bets: {ante: 10}
    choose: play
    pays: {ante: 10, play: 10, ante-bonus: 0}
    net: 20
  - name: The kicker decides between pairs
    cards: {player: 8s 8h 4d, dealer: 8c 8d 5s}
    bets: {ante: 10, pair-plus: 10}
    choose: play
    pays: {ante: -10, play: -10, ante-bonus: 0, pair-plus: 10}
    net: -10
  - name: Suits never break a tie
    cards: {player: Ks 9s 4h, dealer: Kc 9d 4c}
    bets: {ante: 10}
    choose: play
    pays: {ante: 0, play: 0, ante-bonus: 0}
    net: 0
  - name: A-2-3 is the lowest straight
    cards: {player: Ah 2c 3d, dealer: 2s 3h 4d}
    bets: {ante: 10, pair-plus: 10}
    choose: play
    pays: {ante: -10, play: -10, ante-bonus: 10, pair-plus: 60}
    net: 50
  - name: Three of a kind loses to a straight flush and gets its bonus
    cards: {player: As Ah Ad, dealer: 2c 3c 4c}
    bets: {ante: 10}
    choose: play
    pays: {ante: -10, play: -10, ante-bonus: 40}
    net: 20
  - name: A fold forfeits Pair Plus, even with a pair
    cards: {player: 2s 2h 5d, dealer: Jc 9d 4s}
    bets: {ante: 10, pair-plus: 10}
    choose: fold
    pays: {ante: -10, pair-plus: -10}
    net: -20
  - name: A folded straight gets no bonus
    cards: {player: 5s 6h 7d, dealer: Jc 9d 4s}
    bets: {ante: 10}
    choose: fold
    pays: {ante: -10, ante-bonus: 0}
    net: -10
  - name: Pair Plus alone has no decision and needs no dealer
    cards: {player: 9d 6d 2d}
    bets: {pair-plus: 15}
    net: 60
  - name: Different amounts on each bet
    cards: {player: 5s 6h 7d, dealer: Qs 4h 2d}
    bets: {ante: 37, pair-plus: 8}
    choose: play
    pays: {ante: 37, play: 37, ante-bonus: 37, pair-plus: 48}
    net: 159
