# Every settle line of European Blackjack, and what the lack of a hole card costs.
format: 1
game: european-blackjack
rounds:
  - name: A dealer's blackjack takes a double too
    cards: {player: 6s 5d Kc, dealer: Th Ac}
    bets: {main: 25}
    choose: double
    net: -50
  - name: A dealer's blackjack takes every split hand
    cards: {player: 8c 8d 3h 9s Kc, dealer: Th Ac}
    bets: {main: 10}
    choose: [split, double, stand]
    hands: [-20, -10]
    net: -30
  - name: A dealer's blackjack beats a split 21
    cards: {player: As Ad Kc Qh, dealer: Th Ac}
    bets: {main: 10}
    choose: split
    hands: [-10, -10]
    net: -20
  - name: Two blackjacks push
    cards: {player: As Kd, dealer: Ah Qc}
    bets: {main: 25}
    net: 0
  - name: Against a 9, blackjack is paid with no second card
    cards: {player: As Kd, dealer: 9h}
    bets: {main: 25}
    net: 37.50
  - name: Against a ten, blackjack waits for the second card
    cards: {player: As Kd, dealer: Th 4c}
    bets: {main: 25}
    net: 37.50
  - name: A bust needs no second card
    cards: {player: Ks 6d 9c, dealer: Th}
    bets: {main: 25}
    choose: hit
    net: -25
  - name: Insurance wins after a bust
    cards: {player: Ks 6d 9c, dealer: Ah Qc}
    bets: {main: 20}
    choose: [insure, hit]
    pays: {main: -20, insurance: 20}
    net: 0
  - name: Insurance loses on the second card, and the dealer stops there
    cards: {player: Ks 6d 9c, dealer: Ah 3c}
    bets: {main: 20}
    choose: [insure, hit]
    pays: {main: -20, insurance: -10}
    net: -30
  - name: A hard 9 may be doubled
    cards: {player: 5s 4d Ac, dealer: 5h Tc 4s}
    bets: {main: 10}
    choose: double
    net: 20
  - name: Aces are split again, and still get one card each
    cards: {player: As Ad Ac 9h 5s 7d, dealer: 8h Tc}
    bets: {main: 10}
    choose: [split, split]
    hands: [10, -10, 0]
    net: 0
  - name: The lower total loses
    cards: {player: Ks 7d, dealer: Th 8c}
    bets: {main: 25}
    choose: stand
    net: -25
