# Every paytable line and settle line of Caribbean Stud.
format: 1
game: caribbean-stud
rounds:
  - name: Royal flush
    cards: {player: As Ks Qs Js 10s, dealer: 9h 9d 5c 3h 2d}
    bets: {ante: 10}
    choose: raise
    pays: {ante: 10, raise: 2000}
    net: 2010
  - name: A suited A-2-3-4-5 is a straight flush, not a royal
    cards: {player: Ah 2h 3h 4h 5h, dealer: Kc Kd Ks Kh 9c}
    bets: {ante: 10}
    choose: raise
    pays: {ante: 10, raise: 1000}
    net: 1010
  - name: Four of a kind
    cards: {player: 7s 7h 7d 7c 2s, dealer: Ac Ad As Kh Kd}
    bets: {ante: 10}
    choose: raise
    pays: {ante: 10, raise: 400}
    net: 410
  - name: The three of a kind decides between full houses
    cards: {player: 9s 9h 9d 2c 2s, dealer: 8c 8d 8s Ah Ad}
    bets: {ante: 10}
    choose: raise
    pays: {ante: 10, raise: 140}
    net: 150
  - name: A flush beats a straight
    cards: {player: Jd 9d 6d 4d 2d, dealer: Ac Ks Qh Jc 10s}
    bets: {ante: 10}
    choose: raise
    pays: {ante: 10, raise: 100}
    net: 110
  - name: A-2-3-4-5 is a straight
    cards: {player: Ah 2c 3d 4s 5h, dealer: Kc Kd Ks 9h 7d}
    bets: {ante: 10}
    choose: raise
    pays: {ante: 10, raise: 80}
    net: 90
  - name: Three of a kind
    cards: {player: 4s 4h 4d 9c 2s, dealer: Ac Ad Ks Kh 7d}
    bets: {ante: 10}
    choose: raise
    pays: {ante: 10, raise: 60}
    net: 70
  - name: 7-7-2-2 beats 6-6-3-3
    cards: {player: 7s 7h 2d 2c 4s, dealer: 6c 6d 3s 3h Ad}
    bets: {ante: 10}
    choose: raise
    pays: {ante: 10, raise: 40}
    net: 50
  - name: A pair beats the weakest qualifying hand
    cards: {player: 2s 2h 5d 8c 9s, dealer: Ac Kd 4s 3h 2d}
    bets: {ante: 10}
    choose: raise
    pays: {ante: 10, raise: 20}
    net: 30
  - name: The fifth card decides
    cards: {player: As Kh 9d 6c 3s, dealer: Ac Kd 9s 6h 2d}
    bets: {ante: 10}
    choose: raise
    pays: {ante: 10, raise: 20}
    net: 30
  - name: Without a qualifier a royal flush wins only the Ante
    cards: {player: As Ks Qs Js 10s, dealer: Ac Qd Jh 10c 9d}
    bets: {ante: 10}
    choose: raise
    pays: {ante: 10, raise: 0}
    net: 10
  - name: Without a qualifier even a worse hand wins the Ante
    cards: {player: 7s 5h 4d 3c 2s, dealer: Kc Qd Jh 10c 8d}
    bets: {ante: 10}
    choose: raise
    pays: {ante: 10, raise: 0}
    net: 10
  - name: A pair of twos qualifies, and Q-K-A-2-3 is no straight
    cards: {player: Qs Kh Ad 2c 3s, dealer: 2d 2h 5c 7d 9h}
    bets: {ante: 10}
    choose: raise
    pays: {ante: -10, raise: -20}
    net: -30
  - name: A-2-3-4-5 is the lowest straight
    cards: {player: Ah 2c 3d 4s 5h, dealer: 2d 3h 4c 5s 6d}
    bets: {ante: 10}
    choose: raise
    pays: {ante: -10, raise: -20}
    net: -30
  - name: Suits never break a tie
    cards: {player: As Kh 9d 6c 3s, dealer: Ac Kd 9s 6h 3d}
    bets: {ante: 10}
    choose: raise
    pays: {ante: 0, raise: 0}
    net: 0
  - name: A fold loses the Ante, even without a qualifier
    cards: {player: Qs 9h 7d 4c 2s, dealer: Jc 8d 6s 5h 3d}
    bets: {ante: 10}
    choose: fold
    pays: {ante: -10}
    net: -10
