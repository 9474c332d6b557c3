format: 1
name: Joker Stud
about: Five cards from a deck with one joker, which is fully wild, paid from a table.

deck: {decks: 1, jokers: 1}
limits: {minimum: 5, maximum: 100}

rankings:
  five-card:
    wild: joker
    above-all: {name: five of a kind, sets: [5]}

round:
  - {deal: 5, to: player}

hands:
  player: {ranking: five-card}

bets:
  stud:
    paytable: stud

paytables:
  stud:
    natural royal flush: 1000 to 1
    five of a kind: 500 to 1
    wild royal flush: 200 to 1
    straight flush: 100 to 1
    four of a kind: 40 to 1
    full house: 15 to 1
    flush: 10 to 1
    straight: 6 to 1
    three of a kind: 4 to 1
    two pair: 3 to 1
    pair of jacks or better: 1 to 1
