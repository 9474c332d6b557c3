format: 1
name: Pai Gow Poker
about: Seven cards each, set as a hand of five and a hand of two. Both must beat the dealer's.

deck: {decks: 1, jokers: 1}
limits: {minimum: 5, maximum: 500}

options:
  ace-low-straight:
    about: Where A-2-3-4-5 stands among the straights, and among the straight flushes.
    type: choice
    one-of: [second highest, lowest]
    value: second highest

rankings:
  five-card:
    wild: {cards: joker, completes: [straight flush, flush, straight], otherwise: A}
    above-all: {name: five aces, sets: [5]}
    ace-low-run: $ace-low-straight
    specials:
      natural seven-card straight flush: {run: 7, suited: true, natural: true}
      seven-card straight flush: {run: 7, suited: true}
      royal flush with royal match:
        hand: straight flush
        ranks: [A, K, Q, J, 10]
        beside: {ranks: [K, Q], suited: true}
  two-card:
    best-of: 2
    ace: high
    wild: {cards: joker, otherwise: A}
    hands:
      - {name: pair, sets: [2], also-called: [one pair]}
      - {name: high card, also-called: [no pair, nothing]}

round:
  - {deal: 7, to: player}
  - {deal: 7, to: dealer, face: down}
  - {set: player, by: choice}
  - {set: dealer, by: house way}

hands:                                      # the best five of seven, however they are set
  player: {ranking: five-card}
  dealer: {ranking: five-card}

setting:
  high: {cards: 5, ranking: five-card}
  low: {cards: 2, ranking: two-card}

house-way:                                  # the first line that fits gives the low hand
  five aces and kings: {holding: five aces and a pair of kings, low: the pair}
  five aces: {holding: five aces, low: two of the five}
  four of a kind and a set: {holding: four of a kind and another set, low: two of the other set}
  low four of a kind: {holding: four of a kind up to 6, low: the best two singles}
  middle four of a kind:
    holding: four of a kind 7-10
    with: a single K or better
    low: the best two singles
  four of a kind: {holding: four of a kind, low: two of the four}
  three of a kind twice: {holding: three of a kind twice, low: two of the higher three}
  full house: {holding: full house, low: the highest pair}
  three pair: {holding: three pair, low: the highest pair}
  low two pair:
    holding: two pair up to 6
    with: a single K or better
    low: the best two singles
  middle two pair:
    holding: two pair up to 10
    with: a single A
    low: the best two singles
  two pair: {holding: two pair, low: the lower pair}
  straight or flush with a high pair:
    holding: a straight or flush
    with: a pair 10-K and a single A
    low: {better-of: [the best two singles, the best that leaves a straight or flush]}
  straight or flush: {holding: a straight or flush, low: the best that leaves a straight or flush}
  three aces: {holding: three aces, low: one of the three and the best single}
  three of a kind: {holding: three of a kind, low: the best two singles}
  one pair: {holding: a pair, low: the best two singles}
  no pair: {low: the second and third singles}

showdown:
  between: [player, dealer]
  ties: dealer                              # a copy

bets:
  main:
    commission: 5%
    commission-rounding: up to 0.25
    settle:                                 # the first line that fits
      - {when: player fouls, pays: loses}
      - {when: player wins both, pays: 1 to 1}
      - {when: dealer wins both, pays: loses}
      - {pays: push}
  fortune:                                  # on all seven cards, however they are set
    needs: main
    limits: {minimum: 1, maximum: 25}
    paytable: fortune
    envy: {paytable: envy, from-stake: 5}
  insurance:
    needs: main
    limits: {minimum: 1, maximum: 25}
    paytable: insurance

paytables:
  fortune:
    paid-by: best line                      # three of a kind beside a straight is paid as the three
    natural seven-card straight flush: 8000 to 1
    royal flush with royal match: 2000 to 1
    seven-card straight flush: 1000 to 1
    five aces: 400 to 1
    royal flush: 150 to 1
    straight flush: 50 to 1
    four of a kind: 25 to 1
    full house: 5 to 1
    flush: 4 to 1
    three of a kind: 3 to 1
    straight: 2 to 1
    meant: [three of a kind]
  envy:
    paid-by: best line
    natural seven-card straight flush: $5,000
    royal flush with royal match: $1,000
    seven-card straight flush: $500
    five aces: $250
    royal flush: $50
    straight flush: $20
    four of a kind: $5
  insurance:
    exactly 9 high: 100 to 1
    exactly 10 high: 25 to 1
    exactly J high: 15 to 1
    exactly Q high: 7 to 1
    exactly K high: 5 to 1
    exactly A high: 3 to 1
    meant: [exactly 10 high, exactly J high, exactly Q high, exactly K high, exactly A high, exactly 9 high]

wording:
  silent-on: [ace-low-straight, fortune, insurance]
  welcome: Seven cards make two poker hands. Beat the dealer with both to win.
  steps:
    - Place your {main} bet. You and the dealer get seven cards each.
    - Split yours into a high hand of five cards and a low hand of two. The high hand must not rank
      below the low hand, or you lose.
    - The dealer's cards are turned over and set by the house's fixed rules.
    - Win both hands, and you are paid {main pays}, less {commission on main} commission.
    - Win just one, and your bet is returned. Lose both, and you lose your bet.
  bets:
    fortune: Wins when your seven cards hold {lowest fortune hand} or better, however you set them.
    insurance: Wins when your seven cards hold no pair, straight or flush, however you set them.
  notes:
    - When a hand of yours is an exact tie with the dealer's, the dealer wins that hand.

procedure:
  chips:                                    # with quarters, for the commission
    - {value: 0.25, colour: silver}
    - {value: 1, colour: white}
    - {value: 5, colour: red}
    - {value: 25, colour: green}
    - {value: 100, colour: black}
    - {value: 500, colour: purple}
    - {value: 1000, colour: orange}

claims:
  - {bet: main, house-edge: 2.5126%}
  - {bet: main, play: house way, house-edge: 2.7211%}
  - {bet: fortune, house-edge: 7.7656%}
  - {bet: insurance, house-edge: 7.3457%}
