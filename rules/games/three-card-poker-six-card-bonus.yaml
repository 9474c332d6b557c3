format: 1
extends: three-card-poker
name: Three Card Poker with Six Card Bonus
about: Three Card Poker, with a side bet on the best five of the player's and dealer's six cards.

hands:
  six-card: {cards: [player, dealer], ranking: five-card}

bets:
  six-card-bonus:
    paytable: six-card-bonus
    hand: six-card
    after-fold: live

paytables:
  six-card-bonus:
    royal flush: 1,000 to 1
    straight flush: 200 to 1
    four of a kind: 50 to 1
    full house: 25 to 1
    flush: 20 to 1
    straight: 10 to 1
    three of a kind: 5 to 1

wording:
  silent-on: [ties]
  welcome: Three cards, one decision, and a bonus bet that puts the dealer's cards to work for you.
  bets:
    six-card-bonus: Make the best five-card hand from your three cards and the dealer's three. You
      win with {lowest six-card-bonus hand} or better, even if you fold.

claims:
  - {bet: ante, house-edge: 3.3730%}
  - {bet: ante, element-of-risk: 2.0147%}
  - {bet: ante, standard-deviation: 1.6393}
  - {bet: pair-plus, house-edge: 2.3167%}
  - {bet: six-card-bonus, house-edge: 10.2248%}
