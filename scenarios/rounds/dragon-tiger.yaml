# Every bet and settle line of Dragon Tiger.
format: 1
game: dragon-tiger
rounds:
  - name: Dragon wins, as a king beats a queen
    cards: {dragon: Kh, tiger: Qs}
    bets: {dragon: 10, tiger: 20, tie: 5}
    pays: {dragon: 10, tiger: -20, tie: -5}
    net: -15
  - name: Tiger wins, as the ace is low
    cards: {dragon: Ah, tiger: 2s}
    bets: {dragon: 10, tiger: 20, tie: 5}
    pays: {dragon: -10, tiger: 20, tie: -5}
    net: 5
  - name: A tie loses half, and suits never break it
    cards: {dragon: 7s, tiger: 7d}
    bets: {dragon: 10, tiger: 20, tie: 5}
    pays: {dragon: -5, tiger: -10, tie: 40}
    net: 25
  - name: The same card twice ties, and half of $15 is $7.50
    cards: {dragon: Ah, tiger: Ah}
    bets: {dragon: 15, tiger: 5, tie: 3}
    pays: {dragon: -7.50, tiger: -2.50, tie: 24}
    net: 14.00
