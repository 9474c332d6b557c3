# Every paytable line and settle line of Let It Ride.
format: 1
game: let-it-ride
rounds:
  - name: Royal flush
    cards: {player: As Ks Qs, board: Js 10s}
    bets: {main: 10}
    choose: [ride, ride]
    pays: {first: 10000, second: 10000, main: 10000}
    net: 30000
  - name: A suited A-2-3-4-5 is a straight flush, not a royal
    cards: {player: Ah 2h 3h, board: 4h 5h}
    bets: {main: 10}
    choose: [ride, ride]
    pays: {first: 2000, second: 2000, main: 2000}
    net: 6000
  - name: Four of a kind
    cards: {player: 7s 7h 7d, board: 2c 7c}
    bets: {main: 10}
    choose: [ride, ride]
    pays: {first: 500, second: 500, main: 500}
    net: 1500
  - name: Full house
    cards: {player: 9s 9h 2d, board: 9c 2s}
    bets: {main: 10}
    choose: [ride, ride]
    pays: {first: 110, second: 110, main: 110}
    net: 330
  - name: Flush
    cards: {player: Jd 9d 6d, board: 4d 2d}
    bets: {main: 10}
    choose: [ride, ride]
    pays: {first: 80, second: 80, main: 80}
    net: 240
  - name: A-2-3-4-5 is a straight
    cards: {player: Ah 2c 3d, board: 4s 5h}
    bets: {main: 10}
    choose: [ride, ride]
    pays: {first: 50, second: 50, main: 50}
    net: 150
  - name: Three of a kind
    cards: {player: 4s 4h 9d, board: 4c Ks}
    bets: {main: 10}
    choose: [ride, ride]
    pays: {first: 30, second: 30, main: 30}
    net: 90
  - name: Two pair needs no tens
    cards: {player: 3s 3h 2d, board: 2c 8s}
    bets: {main: 10}
    choose: [ride, ride]
    pays: {first: 20, second: 20, main: 20}
    net: 60
  - name: A pair of tens pays
    cards: {player: 10s 10h 2d, board: 5c 8s}
    bets: {main: 10}
    choose: [ride, ride]
    pays: {first: 10, second: 10, main: 10}
    net: 30
  - name: A pair of nines loses
    cards: {player: 9s 9h Ad, board: Kc Qs}
    bets: {main: 10}
    choose: [ride, ride]
    pays: {first: -10, second: -10, main: -10}
    net: -30
  - name: Q-K-A-2-3 is no straight
    cards: {player: Qs Kh Ad, board: 2c 3s}
    bets: {main: 10}
    choose: [ride, ride]
    pays: {first: -10, second: -10, main: -10}
    net: -30
  - name: The board's pair pays the one bet left
    cards: {player: 2s 5h 9d, board: Kc Ks}
    bets: {main: 10}
    choose: [pull, pull]
    pays: {first: 0, second: 0, main: 10}
    net: 10
  - name: The second bet may ride after the first is pulled
    cards: {player: Js 5h 2d, board: Jc Jd}
    bets: {main: 10}
    choose: [pull, ride]
    pays: {first: 0, second: 30, main: 30}
    net: 60
  - name: The first bet stays when the second is pulled
    cards: {player: Js 10s 9s, board: 2d 4c}
    bets: {main: 10}
    choose: [ride, pull]
    pays: {first: -10, second: 0, main: -10}
    net: -20
  - name: Pulled bets do not lose
    cards: {player: 2s 5h 9d, board: Kc 7s}
    bets: {main: 10}
    choose: [pull, pull]
    pays: {first: 0, second: 0, main: -10}
    net: -10
