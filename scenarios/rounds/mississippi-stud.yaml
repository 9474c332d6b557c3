# Every paytable line and settle line of Mississippi Stud.
format: 1
game: mississippi-stud
rounds:
  - name: Royal flush
    cards: {player: As Ks, board: Qs Js 10s}
    bets: {ante: 10}
    choose: [bet 1x, bet 3x, bet 3x]
    pays: {ante: 5000, third-street: 5000, fourth-street: 15000, fifth-street: 15000}
    net: 40000
  - name: A suited A-2-3-4-5 is a straight flush, not a royal
    cards: {player: Ah 2h, board: 3h 4h 5h}
    bets: {ante: 10}
    choose: [bet 1x, bet 2x, bet 3x]
    pays: {ante: 1000, third-street: 1000, fourth-street: 2000, fifth-street: 3000}
    net: 7000
  - name: Four of a kind
    cards: {player: 7s 7h, board: 7d 2c 7c}
    bets: {ante: 10}
    choose: [bet 3x, bet 3x, bet 3x]
    pays: {ante: 400, third-street: 1200, fourth-street: 1200, fifth-street: 1200}
    net: 4000
  - name: Full house
    cards: {player: 9s 9h, board: 2d 9c 2s}
    bets: {ante: 10}
    choose: [bet 3x, bet 2x, bet 1x]
    pays: {ante: 100, third-street: 300, fourth-street: 200, fifth-street: 100}
    net: 700
  - name: Flush
    cards: {player: Jd 9d, board: 6d 4d 2d}
    bets: {ante: 10}
    choose: [bet 1x, bet 1x, bet 3x]
    pays: {ante: 60, third-street: 60, fourth-street: 60, fifth-street: 180}
    net: 360
  - name: A-2-3-4-5 is a straight
    cards: {player: Ah 2c, board: 3d 4s 5h}
    bets: {ante: 10}
    choose: [bet 1x, bet 1x, bet 1x]
    pays: {ante: 40, third-street: 40, fourth-street: 40, fifth-street: 40}
    net: 160
  - name: Three of a kind on the board
    cards: {player: Ks 9h, board: 4d 4c 4s}
    bets: {ante: 10}
    choose: [bet 1x, bet 1x, bet 2x]
    pays: {ante: 30, third-street: 30, fourth-street: 30, fifth-street: 60}
    net: 150
  - name: Two low pairs pay
    cards: {player: 3s 3h, board: 2d 2c 8s}
    bets: {ante: 10}
    choose: [bet 3x, bet 1x, bet 3x]
    pays: {ante: 20, third-street: 60, fourth-street: 20, fifth-street: 60}
    net: 160
  - name: A pair of jacks pays
    cards: {player: Js 4h, board: Jd 2c 8s}
    bets: {ante: 10}
    choose: [bet 1x, bet 3x, bet 3x]
    pays: {ante: 10, third-street: 10, fourth-street: 30, fifth-street: 30}
    net: 80
  - name: A pair of tens pushes
    cards: {player: 10s 10h, board: Ad Kc Qs}
    bets: {ante: 10}
    choose: [bet 3x, bet 3x, bet 3x]
    pays: {ante: 0, third-street: 0, fourth-street: 0, fifth-street: 0}
    net: 0
  - name: A pair of sixes pushes
    cards: {player: 6s 7h, board: 6d 2c 3s}
    bets: {ante: 10}
    choose: [bet 1x, bet 3x, bet 3x]
    pays: {ante: 0, third-street: 0, fourth-street: 0, fifth-street: 0}
    net: 0
  - name: A pair of fives loses
    cards: {player: 5s 5h, board: Ad Kc Qs}
    bets: {ante: 10}
    choose: [bet 3x, bet 1x, bet 2x]
    pays: {ante: -10, third-street: -30, fourth-street: -10, fifth-street: -20}
    net: -70
  - name: Q-K-A-2-3 is no straight
    cards: {player: Qs Kh, board: Ad 2c 3s}
    bets: {ante: 10}
    choose: [bet 1x, bet 1x, bet 1x]
    pays: {ante: -10, third-street: -10, fourth-street: -10, fifth-street: -10}
    net: -40
  - name: A fold at once loses the Ante, whatever the board
    cards: {player: 7s 2h, board: Ad Ac As}
    bets: {ante: 10}
    choose: fold
    pays: {ante: -10}
    net: -10
  - name: A fold on fourth street loses both bets
    cards: {player: 8s 6h, board: 2d Kc Ks}
    bets: {ante: 10}
    choose: [bet 2x, fold]
    pays: {ante: -10, third-street: -20}
    net: -30
  - name: A fold on fifth street loses all three
    cards: {player: Js 4h, board: 8d 2c Jd}
    bets: {ante: 10}
    choose: [bet 1x, bet 3x, fold]
    pays: {ante: -10, third-street: -10, fourth-street: -30}
    net: -50
