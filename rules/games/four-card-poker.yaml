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

procedure:
  order: [play, ante, ante-bonus, aces-up]

claims:
  - {bet: ante, house-edge: 2.79%}
  - {bet: aces-up, house-edge: 3.892%}
