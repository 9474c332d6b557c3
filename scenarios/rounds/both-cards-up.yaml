# A game in which the player sees both of the dealer's cards, and loses ties.
format: 1
game: ../variants/both-cards-up.yaml
rounds:
  - name: A tie loses
    cards: {player: Ks 9d, dealer: Th 9c}
    bets: {main: 10}
    choose: stand
    net: -10
  - name: A 19 is hit against a 20
    cards: {player: Ks 9d 2c, dealer: Th Qc}
    bets: {main: 10}
    choose: hit
    net: 10
  - name: A tie loses a double too
    cards: {player: 6s 5d 7c, dealer: 6h 5c 7d}
    bets: {main: 10}
    choose: double
    net: -20
  - name: Blackjack pays 1 to 1
    cards: {player: As Kd, dealer: 9h 7c}
    bets: {main: 10}
    net: 10
  - name: The dealer wins a tie of blackjacks
    cards: {player: As Kd, dealer: Th Ac}
    bets: {main: 10}
    net: -10
  - name: No move is made against a blackjack
    cards: {player: 6s 5d, dealer: Ah Kc}
    bets: {main: 10}
    net: -10
  - name: A bust loses
    cards: {player: Ks 8d 5c, dealer: Th 9c}
    bets: {main: 10}
    choose: hit
    net: -10
  - name: Tens are split against a 16
    cards: {player: Ks Qd 4c 9h, dealer: Th 6c 2d}
    bets: {main: 10}
    choose: [split, stand, stand]
    hands: [-10, 10]
    net: 0
