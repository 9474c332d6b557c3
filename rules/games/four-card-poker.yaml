format: 1
name: Four Card Poker
about: The best four of the player's five cards against the best four of the dealer's six.

deck: {decks: 1}

options:
  qualifier:
    about: The weakest hand with which the dealer qualifies.
    type: hand
    value: none
  ties:
    about: Who wins when the hands are equal.
    type: choice
    one-of: [push, player, dealer]
    value: player
  raise-sizes:
    about: The Play bet, in Antes. Several are written as "1 to 3" or "3 or 4".
    type: sizes
    value: 1 to 3

round:
  - {deal: 5, to: player}
  - {deal: 1, to: dealer, face: up}
  - {deal: 5, to: dealer, face: down}
  - decide:
      play: {bet: play, times: $raise-sizes}
      fold: {forfeits: ante}

hands:
  player: {ranking: four-card}
  dealer: {ranking: four-card}

showdown:
  between: [player, dealer]
  qualifier: $qualifier
  ties: $ties

bets:
  ante:
    settle:                                 # the first line that fits
      - {when: dealer does not qualify, pays: 1 to 1}
      - {when: player wins, pays: 1 to 1}
      - {when: tie, pays: push}
      - {when: dealer wins, pays: loses}
  play:
    follows: ante
    settle:
      - {when: dealer does not qualify, pays: push}
      - {when: player wins, pays: 1 to 1}
      - {when: tie, pays: push}
      - {when: dealer wins, pays: loses}
  ante-bonus:                               # on any hand that plays, win or lose
    paid-on: ante
    paytable: ante-bonus
  aces-up:
    paytable: aces-up
    after-fold: live

paytables:
  ante-bonus:
    four of a kind: 25 to 1
    straight flush: 20 to 1
    three of a kind: 2 to 1
  aces-up:
    four of a kind: 50 to 1
    straight flush: 40 to 1
    three of a kind: 8 to 1
    flush: 5 to 1
    straight: 4 to 1
    two pair: 3 to 1
    pair of aces: 1 to 1

wording:
  silent-on: [ante-bonus]
  welcome: Make your best four-card hand and take on the dealer, who never needs to qualify.
  steps:
    - Bet on {ante} to take on the dealer, on {aces-up} to back your own cards, or on both.
    - You get five cards. The dealer gets six, with one face up. Each of you uses the best four.
    - Like your hand? Put {play size} on {play}. If not, fold and give up your {ante}.
    - Beat the dealer, and your {ante} pays {ante pays} and your {play} bet pays {play pays}. If the
      dealer beats you, both lose.
  bets:
    ante-bonus: Stay in with {lowest ante-bonus hand} or better and you earn a bonus on your {ante},
      even if the dealer beats you. It costs nothing extra.
    aces-up: Wins when you hold {lowest aces-up hand} or better, whatever the dealer has, and even
      if you fold.
  notes:
    - say: If you tie with the dealer, your {ante} and {play} are returned.
      if-option: ties is push
    - say: If you tie with the dealer, you win.
      if-option: ties is player
    - say: If you tie with the dealer, the dealer wins.
      if-option: ties is dealer

procedure:
  order: [play, ante, ante-bonus, aces-up]

claims:
  - {bet: ante, house-edge: 2.79%}
  - {bet: aces-up, house-edge: 3.892%}
