format: 1
extends: blackjack
name: Blackjack with Side Bets
about: Blackjack with 21+3, Perfect Pairs, Lucky Ladies and Buster.

rankings:
  two-card:
    best-of: 2
    ace: high
    hands:
      - {name: pair, sets: [2], also-called: [mixed pair]}
      - {name: no pair}
    specials:
      perfect pair: {hand: pair, suited: yes}
      coloured pair: {hand: pair, colour: same, also-called: [colored pair]}
  twenty-one:
    specials:
      queens of hearts: {ranks: [Q, Q], suit: hearts}
      matched 20: {score: 20, alike: yes, suited: yes}
      suited 20: {score: 20, suited: yes}

hands:
  three-cards:
    cards: [player 1-2, dealer 1]
    ranking: three-card
    label: three-card hand
  first-pair: {cards: player 1-2, ranking: two-card, label: player's two-card hand}
  first-total: {cards: player 1-2, ranking: twenty-one, label: player's starting hand}

bets:
  21+3: {needs: main, paytable: 21+3, hand: three-cards}
  perfect-pairs: {needs: main, paytable: perfect-pairs, hand: first-pair}
  lucky-ladies:
    needs: main
    settle:                                 # the first line that fits
      - {when: first-total has queens of hearts and dealer has blackjack, pays: 1000 to 1}
      - {paytable: lucky-ladies, hand: first-total}
  buster:                                   # with this bet up, the dealer always finishes
    needs: main
    settle:
      - {when: dealer busts, paytable: buster, hand: dealer}
      - {pays: loses}

paytables:
  21+3:
    straight flush: 9 to 1
    three of a kind: 9 to 1
    straight: 9 to 1
    flush: 9 to 1
  perfect-pairs:
    perfect pair: 25 to 1
    coloured pair: 12 to 1
    pair: 6 to 1
  lucky-ladies:
    queens of hearts: 125 to 1
    matched 20: 19 to 1
    suited 20: 9 to 1
    20: 4 to 1
    otherwise: loses
    meant: 20                               # it pays where 21 does not, on purpose
  buster:
    3-4 cards: 2 to 1
    5 cards: 4 to 1
    6 cards: 12 to 1
    7 cards: 50 to 1
    8 or more cards: 250 to 1

wording:
  silent-on: [soft-17, double-on, double-after-split, split-hands, resplit-aces, hit-split-aces,
    surrender, hole-card, charlie, insurance, ties]
  welcome: Get closer to 21 than the dealer without going over, and back a hunch on the side.
  bets:
    21+3: Your first two cards and the dealer's up card make a poker hand. It wins if that hand is
      listed.
    perfect-pairs: Wins if your first two cards are a pair.
    lucky-ladies: Wins if your first two cards total 20. Two queens of hearts have a pay of their
      own when the dealer has blackjack.
    buster: Wins if the dealer busts, and is paid by the number of cards in the dealer's hand.

procedure:                                  # the first three are settled before anyone plays
  order: [perfect-pairs, 21+3, lucky-ladies, insurance, main, buster]

claims:
  - {bet: main, house-edge: 0.4029%}
  - {bet: insurance, house-edge: 7.3955%}
  - {bet: 21+3, house-edge: 3.2386%}
  - {bet: perfect-pairs, house-edge: 6.1093%}
  - {bet: lucky-ladies, house-edge: 24.7089%}
  - {bet: buster, house-edge: 8.2462%}
