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

wording:
  welcome: Five-card poker against the dealer, who shows you one card before you decide.
  steps:
    - Place your {ante}. You and the dealer get five cards each, and one of the dealer's is face up.
    - Like your hand? Put {raise size} on {raise}. If not, fold and give up your {ante}.
    - The dealer needs {qualifier} to qualify. Without it, your {ante} pays {ante pays} and your
      {raise} is returned.
    - If the dealer qualifies, the better hand wins. Beat the dealer, and your {ante} pays
      {ante pays} and your {raise} is paid by your hand. If the dealer beats you, both lose.
  bets:
    raise: Paid by your hand when you beat a dealer who qualifies.
  notes:
    - say: If you tie with a dealer who qualifies, your {ante} and {raise} are returned.
      if-option: ties is push
    - say: If you tie with a dealer who qualifies, you win.
      if-option: ties is player
    - say: If you tie with a dealer who qualifies, the dealer wins.
      if-option: ties is dealer

procedure:
  order: [raise, ante]

claims:
  - {bet: ante, house-edge: 5.224%}
