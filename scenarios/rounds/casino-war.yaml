# Every bet and settle line of Casino War.
format: 1
game: casino-war
rounds:
  - name: The ace is high
    cards: {player: Ah, dealer: Ks}
    bets: {main: 10, tie: 5}
    pays: {main: 10, tie: -5}
    net: 5
  - name: The lower card loses
    cards: {player: 2h, dealer: 3s}
    bets: {main: 10, tie: 5}
    pays: {main: -10, tie: -5}
    net: -15
  - name: A king and a queen do not tie
    cards: {player: Qh, dealer: Ks}
    bets: {main: 10, tie: 5}
    pays: {main: -10, tie: -5}
    net: -15
  - name: A won war pays the raise and pushes the first bet
    cards: {player: Kh 5d, dealer: Ks 4c}
    bets: {main: 10, tie: 5}
    choose: war
    pays: {main: 0, raise: 10, tie: 50}
    net: 60
  - name: A lost war loses both, and the Tie bet still pays
    cards: {player: 8h Kd, dealer: 8s Ac}
    bets: {main: 10, tie: 5}
    choose: war
    pays: {main: -10, raise: -10, tie: 50}
    net: 30
  - name: A second tie pays the raise 2 to 1, and the Tie bet once
    cards: {player: 8h 5d, dealer: 8s 5c}
    bets: {main: 10, tie: 5}
    choose: war
    pays: {main: 0, raise: 20, tie: 50}
    net: 70
  - name: A surrender loses half, and the Tie bet still pays
    cards: {player: 8h, dealer: 8s}
    bets: {main: 10, tie: 5}
    choose: surrender
    pays: {main: -5, tie: 50}
    net: 45
  - name: The same card twice ties, and half of $15 is $7.50
    cards: {player: Jd, dealer: Jd}
    bets: {main: 15}
    choose: surrender
    pays: {main: -7.50}
    net: -7.50
