# Every paytable line and settle line of Three Card Rummy, with both ends of each range.
format: 1
game: three-card-rummy
rounds:
  - name: Suited A-2-3
    cards: {player: Ah 2h 3h, dealer: 9s 6d 4c}
    bets: {ante: 10, bonus: 5}
    choose: raise
    pays: {ante: 10, raise: 40, bonus: 500}
    net: 550
  - name: Three of a kind counts 0
    cards: {player: Ks Kh Kd, dealer: 9s 6d 4c}
    bets: {ante: 10, bonus: 5}
    choose: raise
    pays: {ante: 10, raise: 40, bonus: 125}
    net: 175
  - name: A suited run of three counts 0
    cards: {player: Jh Qh Kh, dealer: 9s 6d 4c}
    bets: {ante: 10, bonus: 5}
    choose: raise
    pays: {ante: 10, raise: 40, bonus: 125}
    net: 175
  - name: 1 point
    cards: {player: 7s 7h Ad, dealer: 9s 6d 4c}
    bets: {ante: 10, bonus: 5}
    choose: raise
    pays: {ante: 10, raise: 20, bonus: 10}
    net: 40
  - name: A suited Q-K is a run, leaving 3
    cards: {player: Qh Kh 3c, dealer: 9s 6d 4c}
    bets: {ante: 10, bonus: 5}
    choose: raise
    pays: {ante: 10, raise: 20, bonus: 10}
    net: 40
  - name: A card serves in one meld, and the lower count stands at 5
    cards: {player: 5h 5s 6h, dealer: 9s 6d 4c}
    bets: {ante: 10, bonus: 5}
    choose: raise
    pays: {ante: 10, raise: 20, bonus: 10}
    net: 40
  - name: An unsuited A-2-3 is 6 points
    cards: {player: Ah 2c 3d, dealer: 9s 6d 4c}
    bets: {ante: 10, bonus: 5}
    choose: raise
    pays: {ante: 10, raise: 10, bonus: 10}
    net: 30
  - name: A suited A-2 is a run, leaving 7
    cards: {player: As 2s 7d, dealer: 9s 6d 4c}
    bets: {ante: 10, bonus: 5}
    choose: raise
    pays: {ante: 10, raise: 10, bonus: 5}
    net: 25
  - name: 10 points
    cards: {player: 3s 3h Kd, dealer: 9s 6d 4c}
    bets: {ante: 10, bonus: 5}
    choose: raise
    pays: {ante: 10, raise: 10, bonus: 5}
    net: 25
  - name: 11 points pay more than 10
    cards: {player: 2s 4h 5d, dealer: 9s 6d 4c}
    bets: {ante: 10, bonus: 5}
    choose: raise
    pays: {ante: 10, raise: 10, bonus: 20}
    net: 40
  - name: 12 points
    cards: {player: 2s 4h 6c, dealer: 9s 6d 4c}
    bets: {ante: 10, bonus: 5}
    choose: raise
    pays: {ante: 10, raise: 10, bonus: 20}
    net: 40
  - name: 13 points lose the Bonus
    cards: {player: 2s 4h 7d, dealer: 9s 6d 4c}
    bets: {ante: 10, bonus: 5}
    choose: raise
    pays: {ante: 10, raise: 10, bonus: -5}
    net: 15
  - name: A suited K-A is no run, so 16
    cards: {player: Ks As 5d, dealer: 9s 6d 4c}
    bets: {ante: 10, bonus: 5}
    choose: raise
    pays: {ante: 10, raise: 10, bonus: -5}
    net: 15
  - name: 19 beats a dealer who just qualifies with 20
    cards: {player: Kh 7d 2c, dealer: Qs 8h 2d}
    bets: {ante: 10, bonus: 5}
    choose: raise
    pays: {ante: 10, raise: 10, bonus: -5}
    net: 15
  - name: A tie pushes Ante and Raise
    cards: {player: Kh 7d 2c, dealer: 9s 6d 4c}
    bets: {ante: 10, bonus: 5}
    choose: raise
    pays: {ante: 0, raise: 0, bonus: -5}
    net: -5
  - name: An unsuited 10-J is no run, so 22 loses
    cards: {player: Th Js 2c, dealer: 9s 6d 4c}
    bets: {ante: 10, bonus: 5}
    choose: raise
    pays: {ante: -10, raise: -10, bonus: -5}
    net: -25
  - name: With 21 the dealer does not qualify, and 0 points push the Raise
    cards: {player: 8s 8h 8d, dealer: Qs 9h 2d}
    bets: {ante: 10, bonus: 5}
    choose: raise
    pays: {ante: 10, raise: 0, bonus: 125}
    net: 135
  - name: The Bonus pays when the dealer wins
    cards: {player: 2s 4h 5d, dealer: Qc Qd Ac}
    bets: {ante: 10, bonus: 5}
    choose: raise
    pays: {ante: -10, raise: -10, bonus: 20}
    net: 0
  - name: A fold forfeits a winning Bonus
    cards: {player: 2s 4h 5d, dealer: 9s 6d 4c}
    bets: {ante: 10, bonus: 5}
    choose: fold
    pays: {ante: -10, bonus: -5}
    net: -15
