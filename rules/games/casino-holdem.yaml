format: 1
name: Casino Hold'em
about: Two cards each and five shared. The player sees the flop, and then calls or folds.

deck: {decks: 1}

options:
  qualifier:
    about: The weakest hand with which the dealer qualifies.
    type: hand
    value: pair of fours
  ties:
    about: Who wins when the hands are equal.
    type: choice
    one-of: [push, player, dealer]
    value: push
  raise-sizes:
    about: The Call bet, in Antes. Several are written as "1 to 3" or "3 or 4".
    type: sizes
    value: 2

round:
  - {deal: 2, to: player}
  - {deal: 2, to: dealer, face: down}
  - {deal: 3, to: board, face: up, logged-as: [community, flop]}
  - decide:
      call: {bet: call, times: $raise-sizes}
      fold: {forfeits: ante}
  - {deal: 2, to: board, face: up, logged-as: [turn, river]}

hands:
  player: {cards: [player, board], ranking: five-card}
  dealer: {cards: [dealer, board], ranking: five-card}
  flop: {cards: [player, board 1-3], ranking: five-card}

showdown:
  between: [player, dealer]
  qualifier: $qualifier
  ties: $ties

bets:
  ante:
    settle:                                 # the first line that fits
      - {when: dealer does not qualify, paytable: ante}
      - {when: player wins, paytable: ante}
      - {when: tie, pays: push}
      - {when: dealer wins, pays: loses}
  call:
    follows: ante
    settle:
      - {when: dealer does not qualify, pays: push}
      - {when: player wins, pays: 1 to 1}
      - {when: tie, pays: push}
      - {when: dealer wins, pays: loses}
  aa-bonus:
    label: AA Bonus
    paytable: aa-bonus
    hand: flop
    needs: ante
    after-fold: live

paytables:
  ante:
    royal flush: 100 to 1
    straight flush: 20 to 1
    four of a kind: 10 to 1
    full house: 3 to 1
    flush: 2 to 1
    otherwise: 1 to 1
  aa-bonus:
    royal flush: 100 to 1
    straight flush: 50 to 1
    four of a kind: 40 to 1
    full house: 30 to 1
    flush: 20 to 1
    aces or better: 7 to 1                  # a pair of aces, up to a straight

procedure:
  order: [call, ante, aa-bonus]

claims:
  - {bet: ante, house-edge: 2.16%}
  - {bet: aa-bonus, house-edge: 6.2583%}
