format: 1
name: Ultimate Texas Hold'em
about: Two cards each and five shared. The player makes one Play bet, and the sooner the larger.

deck: {decks: 1}

options:
  qualifier:
    about: The weakest hand with which the dealer qualifies.
    type: hand
    value: pair
  ties:
    about: Who wins when the hands are equal.
    type: choice
    one-of: [push, player, dealer]
    value: push
  raise-sizes:
    about: The Play bet before the flop, in Antes. Several are written as "1 to 3" or "3 or 4".
    type: sizes
    value: 3 or 4

round:
  - {deal: 2, to: player}
  - {deal: 2, to: dealer, face: down}
  - decide:
      play: {bet: play, times: $raise-sizes}
      check: {}
  - {deal: 3, to: board, face: up, logged-as: [community, flop]}
  - when: play is not bet
    decide:
      play: {bet: play, times: 2}
      check: {}
  - {deal: 2, to: board, face: up, logged-as: [turn, river]}
  - when: play is not bet
    decide:
      play: {bet: play, times: 1}
      fold: {forfeits: ante}

hands:
  player: {cards: [player, board], ranking: five-card}
  dealer: {cards: [dealer, board], ranking: five-card}

showdown:
  between: [player, dealer]
  qualifier: $qualifier
  ties: $ties

bets:
  ante:
    settle:                                 # the first line that fits
      - {when: dealer does not qualify, pays: push}
      - {when: player wins, pays: 1 to 1}
      - {when: tie, pays: push}
      - {when: dealer wins, pays: loses}
  blind:
    beside: ante
    settle:
      - {when: player wins, paytable: blind}
      - {when: tie, pays: push}
      - {when: dealer wins, pays: loses}
  play:
    follows: ante
    settle:
      - {when: player wins, pays: 1 to 1}
      - {when: tie, pays: push}
      - {when: dealer wins, pays: loses}
  trips:
    paytable: trips
    after-fold: live

paytables:
  blind:
    royal flush: 500 to 1
    straight flush: 50 to 1
    four of a kind: 10 to 1
    full house: 3 to 1
    flush: 3 to 2
    straight: 1 to 1
    otherwise: push
  trips:
    royal flush: 50 to 1
    straight flush: 40 to 1
    four of a kind: 30 to 1
    full house: 8 to 1
    flush: 6 to 1
    straight: 5 to 1
    three of a kind: 3 to 1

wording:
  welcome: Texas Hold'em against the dealer alone. You raise just once, and you choose when.
  steps:
    - Place equal bets on {ante} and {blind}, and add {trips} if you like.
    - You and the dealer get two cards each. Check, or bet {option raise-sizes} times your {ante} on
      {play}.
    - Three shared cards are dealt. If you checked, check again or bet twice your {ante}.
    - The last two are dealt. If you have still not raised, match your {ante} on {play}, or fold and
      give up your {ante} and {blind}.
    - The better five-card hand wins. Beat the dealer, and {ante} pays {ante pays}, {play} pays
      {play pays} and {blind} is paid by your hand. If the dealer beats you, they lose.
    - The dealer needs {qualifier} to qualify. Without it, your {ante} is returned, win or lose,
      while {play} and {blind} are settled as usual.
  bets:
    blind: Wins when you beat the dealer with {lowest blind hand} or better. Beat the dealer with
      less, and it is returned.
    trips: Wins when your best five cards make {lowest trips hand} or better, whatever the dealer
      holds, and even if you fold.
  notes:
    - say: If you tie with the dealer, your {ante}, {blind} and {play} are returned.
      if-option: ties is push
    - say: If you tie with the dealer, it counts as your win.
      if-option: ties is player
    - say: If you tie with the dealer, it counts as the dealer's win.
      if-option: ties is dealer

procedure:
  order: [play, ante, blind, trips]

claims:
  - {bet: ante, house-edge: 2.185%}
  - {bet: trips, house-edge: 1.90%}
