format: 1
name: Blackjack
about: Each player draws to come nearer to 21 than the dealer, without going over.

deck: {decks: 6}

options:
  soft-17:
    about: What the dealer does on a soft 17.
    type: choice
    one-of: [stand, hit]
    value: stand
  double-on:
    about: The totals on which a hand may be doubled. Write any, or hard totals such as 10-11.
    type: totals
    value: any
  double-after-split:
    about: Whether a hand that came from a split may be doubled.
    type: yes-no
    value: yes
  split-hands:
    about: The most hands that splitting can make.
    type: choice
    one-of: [1, 2, 3, 4]
    value: 4
  resplit-aces:
    about: Whether split aces may be split again.
    type: yes-no
    value: no
  hit-split-aces:
    about: Whether split aces may hit and double. If not, each gets one card.
    type: yes-no
    value: no
  surrender:
    about: Whether two cards may be given up for half the bet. A dealer's blackjack still takes it all.
    type: choice
    one-of: [none, late]
    value: none
  hole-card:
    about: Whether the dealer peeks at a second card, or takes it only after the players.
    type: choice
    one-of: [peek, none]
    value: peek
  charlie:
    about: How many cards win if they have not bust. Write none, or a number such as 5.
    type: cards
    value: none
  insurance:
    about: Whether insurance is offered against an ace.
    type: yes-no
    value: yes
  ties:
    about: Who wins when the totals are equal.
    type: choice
    one-of: [push, player, dealer]
    value: push

rankings:
  twenty-one:
    points: {A: 1 or 11, J: 10, Q: 10, K: 10}   # the rest count their face
    bust: over 21
    wins: high
    specials:
      blackjack: {score: 21, cards: 2, split: no, also-called: [natural, bj]}
      ace: {ranks: [A]}
    above-scores: [blackjack]

round:
  - {deal: 2, to: player}
  - {deal: 1, to: dealer, face: up}
  - {deal: 1, to: dealer, face: down, if-option: hole-card is peek}
  - offer: insurance
    choice: insure
    also-called: [insurance, ins, I]
    even-money: yes                         # a name for it, where it makes a win of 1 to 1 sure
    times: up to 0.5
    when: up-card is an ace
    if-option: insurance is yes
  - {peek: dealer, for: blackjack, if-option: hole-card is peek}
  - turn: player
    bet: main
    until:
      - player has 21
      - {when: player has $charlie cards, if-option: charlie is not none}
  - {deal: 1, to: dealer, face: up, if-option: hole-card is none}
  - draw: dealer
    repeats: yes
    table:                                  # the first line that fits
      - {when: dealer has soft 17, draws-on: 17, if-option: soft-17 is hit}
      - {draws-on: 16 or less}

moves:
  stand:
    also-called: [S, stay]
  hit:
    also-called: [H]
    cards: 1
    unless:
      - {when: player split aces, if-option: hit-split-aces is no}
  double:
    also-called: [D, DD, dbl, double down]
    when: player has 2 cards
    totals: $double-on
    unless:
      - {when: player split aces, if-option: hit-split-aces is no}
      - {when: player has split, if-option: double-after-split is no}
    adds: up to 1
    cards: 1
    then: stand
  split:
    also-called: [P, SP]
    splits: equal points
    hands: $split-hands
    unless:
      - {when: player split aces, if-option: resplit-aces is no}
  surrender:
    also-called: [R, surr]
    when: player has 2 cards and player has not split
    gives-up: yes
    if-option: surrender is late

hands:
  player: {ranking: twenty-one}
  dealer: {ranking: twenty-one}
  up-card: {cards: dealer 1, ranking: twenty-one, label: dealer's up card}

showdown:
  between: [player, dealer]
  ties: $ties

bets:
  main:
    settle:                                 # for each hand, the first line that fits
      - {when: player busts, pays: loses}
      - {when: dealer has blackjack and dealer wins, pays: loses}
      - {when: player chose surrender, pays: loses half, if-option: surrender is late}
      - {when: player has $charlie cards, pays: 1 to 1, if-option: charlie is not none}
      - {when: player wins, paytable: main}
      - {when: tie, pays: push}
      - {when: dealer wins, pays: loses}
  insurance:
    offered-with: main
    when: dealer has blackjack
    pays: 2 to 1
    if-option: insurance is yes

paytables:
  main:
    blackjack: 3 to 2
    otherwise: 1 to 1

wording:
  silent-on: [double-after-split, resplit-aces, hit-split-aces]
  welcome: Get closer to 21 than the dealer, without going over.
  steps:
    - say: Place your bet. You get two cards, and so does the dealer, with one face up.
      if-option: hole-card is peek
    - say: Place your bet. You get two cards. The dealer gets one for now, face up.
      if-option: hole-card is none
    - Picture cards count 10, and an ace counts 1 or 11. If your first two cards make 21, that is
      blackjack.
    - Hit to take a card, or stand to keep what you have. Go over 21, and you lose.
    - say: Like your first two cards? You may double your bet, and take just one more card.
      if-option: double-on is any
    - say: On the totals in the house rules, you may double your bet and take just one more card.
      if-option: double-on is not any
    - say: With two cards of the same value, you may match your bet and split them into two hands.
      if-option: split-hands is not 1
    - say: Then the dealer draws to 16, and stands on all 17s.
      if-option: soft-17 is stand
    - say: Then the dealer draws to 16, and also on a soft 17, in which an ace counts 11.
      if-option: soft-17 is hit
    - Finish closer to 21 than the dealer, or see the dealer bust, and you win. The usual pay is
      {main pays on other hands}, and a winning blackjack pays {main pays on blackjack}.
  bets:
    insurance:
      - say: When the dealer shows an ace, you may insure for up to half your bet. It wins if the
          dealer has blackjack.
        if-option: insurance is yes
  notes:
    - say: If you tie with the dealer, your bet is returned.
      if-option: ties is push
    - say: If you tie with the dealer, you win.
      if-option: ties is player
    - say: If you tie with the dealer, the dealer wins.
      if-option: ties is dealer
    - A blackjack beats 21 made in any other way.
    - say: After a split, 21 is not a blackjack.
      if-option: split-hands is not 1
    - say: The dealer checks for blackjack before you play.
      if-option: hole-card is peek
    - say: You may surrender your first two cards and lose half your bet, unless the dealer has
        blackjack.
      if-option: surrender is late
    - say: A hand that reaches {option charlie} cards without going over 21 wins, unless the dealer
        has blackjack.
      if-option: charlie is not none

procedure:
  start: dealer's right

claims:
  - {bet: main, house-edge: 0.4029%}
  - {bet: insurance, house-edge: 7.3955%}
