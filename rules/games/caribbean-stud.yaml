format: 1
name: Caribbean Stud
about: Five cards each against the dealer, who shows one. A winning raise is paid by the hand.

deck: {decks: 1}

options:
  qualifier:
    about: The weakest hand with which the dealer qualifies.
    type: hand
    value: A-K
  ties:
    about: Who wins when the hands are equal.
    type: choice
    one-of: [push, player, dealer]
    value: push
  raise-sizes:
    about: The raise, in Antes. Several are written as "1 to 3" or "2 or 4".
    type: sizes
    value: 2

round:
  - {deal: 5, to: player}
  - {deal: 1, to: dealer, face: up}
  - {deal: 4, to: dealer, face: down}
  - decide:
      raise: {bet: raise, times: $raise-sizes}
      fold: {forfeits: ante}

hands:
  player: {ranking: five-card}
  dealer: {ranking: five-card}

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
  raise:
    follows: ante
    settle:
      - {when: dealer does not qualify, pays: push}
      - {when: player wins, paytable: raise}
      - {when: tie, pays: push}
      - {when: dealer wins, pays: loses}

paytables:
  raise:
    royal flush: 100 to 1
    straight flush: 50 to 1
    four of a kind: 20 to 1
    full house: 7 to 1
    flush: 5 to 1
    straight: 4 to 1
    three of a kind: 3 to 1
    two pair: 2 to 1
    pair: 1 to 1
    otherwise: 1 to 1

procedure:
  order: [raise, ante]

claims:
  - {bet: ante, house-edge: 5.224%}
