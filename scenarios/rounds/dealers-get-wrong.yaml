# Rounds that dealers get wrong.
format: 1
game: ../variants/six-card-flush-pays-3.yaml
rounds:
  - name: A-2-3 is a straight; both bonuses pay without a qualifier; Play pushes
    cards: {player: Ah 2c 3d, dealer: Js 9d 4c}
    bets: {ante: 15, pair-plus: 10, six-card-bonus: 5}
    choose: play
    net: 85
  - name: K-A-2 is not a straight
    cards: {player: Kh Ac 2s, dealer: Js 9d 4c}
    bets: {ante: 25, pair-plus: 5, six-card-bonus: 0}
    choose: play
    net: 20
  - name: Three fours, with the dealer's
    cards: {player: 4h 4s 8d, dealer: Js 9d 4c}
    bets: {ante: 10, pair-plus: 5, six-card-bonus: 5}
    choose: play
    net: 40
  - name: The Six Card straight pays after a fold
    cards: {player: Tc 8h 7s, dealer: Js 9d 4c}
    bets: {ante: 10, pair-plus: 5, six-card-bonus: 5}
    choose: fold
    net: 35
  - name: A losing straight still gets its bonus
    cards: {player: 5s 6h 7d, dealer: 9c Td Jh}
    bets: {ante: 25, pair-plus: 10, six-card-bonus: 0}
    choose: play
    net: 35
  - name: A straight beats a flush
    cards: {player: As Ks 8s, dealer: 9c Td Jh}
    bets: {ante: 10, pair-plus: 15, six-card-bonus: 0}
    choose: play
    net: 25
  - name: A tie pushes; the bonus pays
    cards: {player: 9h Ts Jd, dealer: 9c Td Jh}
    bets: {ante: 20, pair-plus: 0, six-card-bonus: 0}
    choose: play
    net: 20
