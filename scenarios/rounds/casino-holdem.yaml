# Every paytable line and settle line of Casino Hold'em.
format: 1
game: casino-holdem
rounds:
  - name: Royal flush
    cards: {player: As Ks, dealer: 9h 9d, board: Qs Js 10s 4d 2c}
    bets: {ante: 10, aa-bonus: 5}
    choose: call
    pays: {ante: 1000, call: 20, aa-bonus: 500}
    net: 1520
  - name: A suited A-2-3-4-5 is a straight flush, not a royal
    cards: {player: Ah 2h, dealer: Kc Kd, board: 3h 4h 5h 9s Jc}
    bets: {ante: 10, aa-bonus: 5}
    choose: call
    pays: {ante: 200, call: 20, aa-bonus: 250}
    net: 470
  - name: Four of a kind
    cards: {player: 7s 7h, dealer: Kc Qd, board: 7d 7c 2s 9h 4d}
    bets: {ante: 10, aa-bonus: 5}
    choose: call
    pays: {ante: 100, call: 20, aa-bonus: 200}
    net: 320
  - name: Full house
    cards: {player: 9s 9h, dealer: Kc Qd, board: 9d 5c 5s Jh 2d}
    bets: {ante: 10, aa-bonus: 5}
    choose: call
    pays: {ante: 30, call: 20, aa-bonus: 150}
    net: 200
  - name: Flush
    cards: {player: Ad 9d, dealer: Kc Ks, board: Jd 6d 2d 8s 4c}
    bets: {ante: 10, aa-bonus: 5}
    choose: call
    pays: {ante: 20, call: 20, aa-bonus: 100}
    net: 140
  - name: A-2-3-4-5 is a straight
    cards: {player: Ah 2c, dealer: Kc Kd, board: 3d 4s 5h 9s Jc}
    bets: {ante: 10, aa-bonus: 5}
    choose: call
    pays: {ante: 10, call: 20, aa-bonus: 35}
    net: 65
  - name: Three of a kind
    cards: {player: 6s 6h, dealer: Kc Kd, board: 6d 9c 2s Jh 4d}
    bets: {ante: 10, aa-bonus: 5}
    choose: call
    pays: {ante: 10, call: 20, aa-bonus: 35}
    net: 65
  - name: Two low pairs pay the AA Bonus
    cards: {player: 3s 2h, dealer: Kc Kd, board: 3d 2c 9s Jh 7d}
    bets: {ante: 10, aa-bonus: 5}
    choose: call
    pays: {ante: 10, call: 20, aa-bonus: 35}
    net: 65
  - name: The kicker decides between aces
    cards: {player: As Kh, dealer: Ac Qd, board: Ad 9c 6s 4h 2d}
    bets: {ante: 10, aa-bonus: 5}
    choose: call
    pays: {ante: 10, call: 20, aa-bonus: 35}
    net: 65
  - name: A pair of kings wins and the AA Bonus loses
    cards: {player: Ks Kh, dealer: Qc Qd, board: 9d 6c 2s Jh 4d}
    bets: {ante: 10, aa-bonus: 5}
    choose: call
    pays: {ante: 10, call: 20, aa-bonus: -5}
    net: 25
  - name: The AA Bonus does not see the last two cards
    cards: {player: Ad 9d, dealer: Kc Ks, board: Jd 6d 2c 8s 4d}
    bets: {ante: 10, aa-bonus: 5}
    choose: call
    pays: {ante: 20, call: 20, aa-bonus: -5}
    net: 35
  - name: Without a qualifier the Ante pays a royal flush
    cards: {player: As Ks, dealer: 7h 3d, board: Qs Js 10s 4d 2c}
    bets: {ante: 10, aa-bonus: 5}
    choose: call
    pays: {ante: 1000, call: 0, aa-bonus: 500}
    net: 1500
  - name: Without a qualifier the Ante pays a straight flush
    cards: {player: 9h 8h, dealer: Kc 2d, board: 7h 6h Qs 5h Jc}
    bets: {ante: 10, aa-bonus: 5}
    choose: call
    pays: {ante: 200, call: 0, aa-bonus: -5}
    net: 195
  - name: Without a qualifier the Ante pays four of a kind
    cards: {player: 3s 3h, dealer: Kc Qd, board: 3d 3c 7s 9h Jd}
    bets: {ante: 10, aa-bonus: 5}
    choose: call
    pays: {ante: 100, call: 0, aa-bonus: 200}
    net: 300
  - name: Without a qualifier the Ante pays a full house
    cards: {player: 9s 9h, dealer: Kc Qd, board: 9d 2c 2s 7h 5d}
    bets: {ante: 10, aa-bonus: 5}
    choose: call
    pays: {ante: 30, call: 0, aa-bonus: 150}
    net: 180
  - name: Without a qualifier the Ante pays a flush
    cards: {player: Ad 9d, dealer: Kc Qs, board: Jd 6d 2d 8s 4c}
    bets: {ante: 10, aa-bonus: 5}
    choose: call
    pays: {ante: 20, call: 0, aa-bonus: 100}
    net: 120
  - name: A pair of threes does not qualify, so a worse hand wins the Ante
    cards: {player: 7s 2h, dealer: 3c 3d, board: Kd Jc 9s 6h 4d}
    bets: {ante: 10, aa-bonus: 5}
    choose: call
    pays: {ante: 10, call: 0, aa-bonus: -5}
    net: 5
  - name: A pair of fours qualifies
    cards: {player: As Qh, dealer: 4c 2d, board: Kd 9c 4s 7h 6d}
    bets: {ante: 10, aa-bonus: 5}
    choose: call
    pays: {ante: -10, call: -20, aa-bonus: -5}
    net: -35
  - name: Threes and twos qualify
    cards: {player: As Qh, dealer: 3c 2d, board: 3d 2c 9s Jh 7d}
    bets: {ante: 10, aa-bonus: 5}
    choose: call
    pays: {ante: -10, call: -20, aa-bonus: -5}
    net: -35
  - name: A losing flush loses the Ante and gets the AA Bonus
    cards: {player: 9d 3d, dealer: Ad 4d, board: Jd 6d 2d 8s Kc}
    bets: {ante: 10, aa-bonus: 5}
    choose: call
    pays: {ante: -10, call: -20, aa-bonus: 100}
    net: 70
  - name: The board plays
    cards: {player: As Ah, dealer: 2c 2d, board: 5d 6c 7s 8h 9d}
    bets: {ante: 10, aa-bonus: 5}
    choose: call
    pays: {ante: 0, call: 0, aa-bonus: 35}
    net: 35
  - name: A sixth card does not break a tie
    cards: {player: Ks 4h, dealer: Kc 3d, board: Kd Ac Js 9h 7d}
    bets: {ante: 10, aa-bonus: 5}
    choose: call
    pays: {ante: 0, call: 0, aa-bonus: -5}
    net: -5
  - name: The AA Bonus pays the board's aces after a fold
    cards: {player: 7s 2h, dealer: Kc Qd, board: Ad Ac 9s}
    bets: {ante: 10, aa-bonus: 5}
    choose: fold
    pays: {ante: -10, aa-bonus: 35}
    net: 25
