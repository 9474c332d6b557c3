# A cap limits one bet's winnings, and each bet is rounded for itself.
format: 1
game: ../variants/capped.yaml
rounds:
  - name: The cap takes $85,000 from a royal flush, and nothing from Pair Plus
    cards: {player: As Ks Qs, dealer: Js 10s 2d}
    bets: {pair-plus: 100, six-card-bonus: 100}
    pays: {pair-plus: 4000, six-card-bonus: 15000}
    net: 19000
  - name: $17.50 is rounded down to the $1 chip
    cards: {player: 9d 6d 2d}
    bets: {pair-plus: 5}
    net: 17
