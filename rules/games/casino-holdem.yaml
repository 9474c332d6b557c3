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

wording:
  welcome: Texas Hold'em against the dealer alone. See the flop before you decide.
  steps:
    - Place your {ante}, and add {aa-bonus} if you like.
    - You and the dealer get two cards each, and three shared cards are dealt face up.
    - Like your hand? Put {call size} on {call}. If not, fold and give up your {ante}.
    - Two more shared cards are dealt. You each make your best five-card hand from seven.
    - The dealer needs {qualifier} to qualify. Without it, your {ante} wins and your {call} bet is
      returned.
    - If the dealer qualifies, the better hand wins. Beat the dealer, and your {ante} wins and your
      {call} bet pays {call pays}. If the dealer beats you, both lose.
  bets:
    ante: Paid by your hand when you win, or when the dealer does not qualify.
    aa-bonus: Wins when your two cards and the first three shared cards make {lowest aa-bonus hand}
      or better, even if you fold.
  notes:
    - say: If you tie with a dealer who qualifies, your {ante} and {call} are returned.
      if-option: ties is push
    - say: If you tie with a dealer who qualifies, you win.
      if-option: ties is player
    - say: If you tie with a dealer who qualifies, the dealer wins.
      if-option: ties is dealer

procedure:
  order: [call, ante, aa-bonus]

claims:
  - {bet: ante, house-edge: 2.16%}
  - {bet: aa-bonus, house-edge: 6.2583%}
