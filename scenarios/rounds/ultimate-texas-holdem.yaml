# Every paytable line and settle line of Ultimate Texas Hold'em.
format: 1
game: ultimate-texas-holdem
rounds:
  - name: Royal flush
    cards: {player: As Ks, dealer: 9h 9d, board: Qs Js 10s 4d 2c}
    bets: {ante: 10, trips: 5}
    choose: play 4x
    pays: {ante: 10, blind: 5000, play: 40, trips: 250}
    net: 5300
  - name: A suited A-2-3-4-5 is a straight flush, not a royal
    cards: {player: Ah 2h, dealer: Kc Kd, board: 3h 4h 5h 9s Jc}
    bets: {ante: 10, trips: 5}
    choose: play 3x
    pays: {ante: 10, blind: 500, play: 30, trips: 200}
    net: 740
  - name: Four of a kind
    cards: {player: 7s 7h, dealer: Kc Qd, board: 7d 7c 2s 9h 4d}
    bets: {ante: 10, trips: 5}
    choose: play 4x
    pays: {ante: 10, blind: 100, play: 40, trips: 150}
    net: 300
  - name: Full house, played after the flop
    cards: {player: 9s 5h, dealer: Kc Qd, board: 9d 5c 5s Jh 2d}
    bets: {ante: 10, trips: 5}
    choose: [check, play]
    pays: {ante: 10, blind: 30, play: 20, trips: 40}
    net: 100
  - name: A flush at the river pays a $5 Blind $7.50
    cards: {player: 9d 3d, dealer: Kc Ks, board: Jd 6d 2c 8s 4d}
    bets: {ante: 5, trips: 5}
    choose: [check, check, play]
    pays: {ante: 5, blind: 7.50, play: 5, trips: 30}
    net: 47.50
  - name: A-2-3-4-5 is a straight
    cards: {player: Ah 2c, dealer: Kc Kd, board: 3d 4s 5h 9s Jc}
    bets: {ante: 10, trips: 5}
    choose: play 4x
    pays: {ante: 10, blind: 10, play: 40, trips: 25}
    net: 85
  - name: The Blind pushes on a winning three of a kind
    cards: {player: 6s 6h, dealer: Kc Kd, board: 6d 9c 2s Jh 4d}
    bets: {ante: 10, trips: 5}
    choose: play 4x
    pays: {ante: 10, blind: 0, play: 40, trips: 15}
    net: 65
  - name: Two pair wins and Trips loses
    cards: {player: Js 9h, dealer: Kc Kd, board: Jd 9c 2s 7h 4d}
    bets: {ante: 10, trips: 5}
    choose: [check, play]
    pays: {ante: 10, blind: 0, play: 20, trips: -5}
    net: 25
  - name: The kicker decides
    cards: {player: As Qh, dealer: Ac Kd, board: Ad 9c 6s 4h 2d}
    bets: {ante: 10, trips: 5}
    choose: play 4x
    pays: {ante: -10, blind: -10, play: -40, trips: -5}
    net: -65
  - name: The board's pair of twos qualifies the dealer
    cards: {player: As Qh, dealer: 8c 5d, board: 2d 2c Js 9h 4d}
    bets: {ante: 10, trips: 5}
    choose: play 4x
    pays: {ante: 10, blind: 0, play: 40, trips: -5}
    net: 45
  - name: Without a qualifier the Blind and Play still pay
    cards: {player: Ad 9d, dealer: Kc Qs, board: Jd 6d 2d 8s 4c}
    bets: {ante: 10, trips: 5}
    choose: play 4x
    pays: {ante: 0, blind: 15, play: 40, trips: 30}
    net: 85
  - name: Without a qualifier the Blind and Play still lose
    cards: {player: Qs 10h, dealer: Ac 3d, board: Kd 8c 6s 4h 2d}
    bets: {ante: 10, trips: 5}
    choose: play 3x
    pays: {ante: 0, blind: -10, play: -30, trips: -5}
    net: -45
  - name: Without a qualifier a tie pushes
    cards: {player: 3s 2h, dealer: 4c 2d, board: Ad Kc Js 9h 7d}
    bets: {ante: 10, trips: 5}
    choose: [check, check, play]
    pays: {ante: 0, blind: 0, play: 0, trips: -5}
    net: -5
  - name: The board plays, and only Trips pays the straight
    cards: {player: As Ah, dealer: 2c 2d, board: 5d 6c 7s 8h 9d}
    bets: {ante: 10, trips: 5}
    choose: play 4x
    pays: {ante: 0, blind: 0, play: 0, trips: 25}
    net: 25
  - name: A sixth card does not break a tie
    cards: {player: Ks 4h, dealer: Kc 3d, board: Kd Ac Js 9h 7d}
    bets: {ante: 10, trips: 5}
    choose: [check, play]
    pays: {ante: 0, blind: 0, play: 0, trips: -5}
    net: -5
  - name: A losing flush loses the Blind and gets Trips
    cards: {player: 9d 3d, dealer: Ad 4d, board: Jd 6d 2d 8s Kc}
    bets: {ante: 10, trips: 5}
    choose: [check, play]
    pays: {ante: -10, blind: -10, play: -20, trips: 30}
    net: -10
  - name: Trips pays the board after a fold
    cards: {player: 4s 2h, dealer: Ac Qd, board: 8d 8c 8s Kh Jd}
    bets: {ante: 10, trips: 5}
    choose: [check, check, fold]
    pays: {ante: -10, blind: -10, trips: 15}
    net: -5
  - name: A fold loses the Ante and Blind, even without a qualifier
    cards: {player: 4s 2h, dealer: Qc 3d, board: Ad 10c 8s 7h Kd}
    bets: {ante: 10, trips: 5}
    choose: [check, check, fold]
    pays: {ante: -10, blind: -10, trips: -5}
    net: -25
