format: 1
extends: blackjack
name: Spanish 21
about: Blackjack with no 10s, in which a player's 21 always wins, and some earn a bonus.

deck: {remove: [10]}

options:
  soft-17: hit
  resplit-aces: yes
  hit-split-aces: yes
  surrender: late

rankings:
  twenty-one:
    specials:
      five-card 21: {score: 21, cards: 5}
      six-card 21: {score: 21, cards: 6}
      seven-card 21: {score: 21, cards: 7 or more}
      6-7-8: {ranks: [6, 7, 8]}
      suited 6-7-8: {ranks: [6, 7, 8], suited: yes}
      spade 6-7-8: {ranks: [6, 7, 8], suit: spades}
      7-7-7: {ranks: [7, 7, 7]}
      suited 7-7-7: {ranks: [7, 7, 7], suited: yes}
      spade 7-7-7: {ranks: [7, 7, 7], suit: spades}

moves:
  double:
    when: removed                           # on any number of cards
    then: [stand, surrender]
  surrender:
    also-called: [R, surr, rescue]
    if-option: removed                      # a doubled hand can always be given up
    when:
      any:
        - player chose double
        - {when: player has 2 cards and player has not split, if-option: surrender is late}

bets:
  main:
    settle:                                 # for each hand, the first line that fits
      - {when: player busts, pays: loses}
      - {when: dealer has blackjack and player does not have blackjack, pays: loses}
      - {when: player chose double and player chose surrender, pays: loses, only: first stake}
      - {when: player chose surrender, pays: loses half}
      - {when: player has 21 and player chose double, pays: 1 to 1}
      - {when: player has 21, paytable: main}
      - {when: player has $charlie cards, pays: 1 to 1, if-option: charlie is not none}
      - {when: player wins, pays: 1 to 1}
      - {when: tie, pays: push}
      - {when: dealer wins, pays: loses}

paytables:
  main:
    five-card 21: 3 to 2
    six-card 21: 2 to 1
    seven-card 21: 3 to 1
    6-7-8: 3 to 2
    suited 6-7-8: 2 to 1
    spade 6-7-8: 3 to 1
    7-7-7: 3 to 2
    suited 7-7-7: 2 to 1
    spade 7-7-7: 3 to 1

wording:
  silent-on: [double-after-split, resplit-aces]
  welcome: Get closer to 21 than the dealer. Here your 21 always wins, and some earn a bonus.
  steps:
    - Place your bet. You get two cards, and so does the dealer, with one face up.
    - Picture cards count 10, and an ace counts 1 or 11. If your first two cards make 21, that is
      blackjack.
    - Hit to take a card, or stand to keep what you have. Go over 21, and you lose.
    - You may double on any number of cards, and take just one more.
    - With two cards of the same value, you may match your bet and split them into two hands.
    - say: Then the dealer draws to 16, and stands on all 17s.
      if-option: soft-17 is stand
    - say: Then the dealer draws to 16, and also on a soft 17, in which an ace counts 11.
      if-option: soft-17 is hit
    - Make 21 and you win, whatever the dealer has. Blackjack pays {main pays on blackjack}. With
      less, you win if you finish closer to 21 than the dealer, or the dealer busts.
  bets:
    insurance:
      - say: When the dealer shows an ace, you may insure for up to half your bet. It wins if the
          dealer has blackjack.
        if-option: insurance is yes
  notes:
    - The 10s are taken out. The jacks, queens and kings stay in.
    - A 21 that was doubled has a pay of its own, whatever its cards.
    - If you tie with the dealer below 21, your bet is returned.
    - The dealer checks for blackjack before you play. It beats every hand but your own blackjack.
    - After a double you may give the hand up, and lose only the stake that it began with.
    - say: You may surrender your first two cards and lose half your bet, unless the dealer has
        blackjack.
      if-option: surrender is late

claims:
  - {bet: main, house-edge: 0.78%}
  - {bet: insurance, house-edge: 24.7387%}
