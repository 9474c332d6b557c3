# A table that pays 6 to 5, hits soft 17 and allows surrender.
format: 1
game: ../variants/six-to-five.yaml
rounds:
  - name: Blackjack on $35 pays $42
    cards: {player: As Kd, dealer: 9h 7c}
    bets: {main: 35}
    net: 42
  - name: Blackjack on $12 is rounded down from $14.40
    cards: {player: As Kd, dealer: 9h 7c}
    bets: {main: 12}
    net: 14
  - name: An insured blackjack is not even money here
    cards: {player: As Kd, dealer: Ah 8c}
    bets: {main: 50}
    choose: insure
    pays: {main: 60, insurance: -25}
    net: 35
  - name: The dealer hits A-2-4, a soft 17
    cards: {player: Ks 8d, dealer: 2h Ac 4d 3s}
    bets: {main: 10}
    choose: stand
    net: -10
  - name: The dealer still stands on 6-9-A-A
    cards: {player: Ks 8d, dealer: 6h 9c Ad As}
    bets: {main: 10}
    choose: stand
    net: 10
  - name: Surrender on $25 hands back $12.50
    cards: {player: Ks 6d, dealer: Th 9c}
    bets: {main: 25}
    choose: surrender
    net: -12.50
  - name: Insurance is lost before a surrender
    cards: {player: Ks 6d, dealer: Ah 9c}
    bets: {main: 20}
    choose: [insure, surrender]
    pays: {main: -10, insurance: -10}
    net: -20
  - name: There is no surrender against a blackjack
    cards: {player: Ks 6d, dealer: Th Ac}
    bets: {main: 25}
    net: -25
