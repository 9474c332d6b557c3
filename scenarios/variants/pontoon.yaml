# A whole game with no parent. Both of the dealer's cards are down, five cards that have not bust
# win, and the player cannot stick under 15.
format: 1
name: Pontoon
deck: {decks: 6}

rankings:
  twenty-one:
    points: {A: 1 or 11, J: 10, Q: 10, K: 10}
    bust: over 21
    wins: high
    specials:
      pontoon: {score: 21, cards: 2}
    above-scores: [pontoon]

round:
  - {deal: 2, to: player}
  - {deal: 2, to: dealer, face: down}
  - {peek: dealer, for: pontoon}
  - turn: player
    bet: main
    until: [player has 21, player has 5 cards]
  - draw: dealer
    repeats: yes
    table:
      - {when: dealer has soft 17, draws-on: 17}
      - {draws-on: 16 or less}

moves:
  stick: {when: player has 15 or more}
  twist: {cards: 1}
  buy: {adds: 1, cards: 1, then: [stick, twist]}
  split: {splits: equal ranks, hands: 3}

hands:
  player: {ranking: twenty-one}
  dealer: {ranking: twenty-one}

showdown: {between: [player, dealer], ties: dealer}

bets:
  main:
    settle:
      - {when: player busts, pays: loses}
      - {when: dealer has pontoon, pays: loses}
      - {when: player has pontoon, pays: 2 to 1}
      - {when: player has 5 cards, pays: 2 to 1}
      - {when: player wins, pays: 1 to 1}
      - {when: dealer wins, pays: loses}
