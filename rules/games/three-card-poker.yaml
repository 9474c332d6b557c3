format: 1
name: Three Card Poker
about: Three cards each against the dealer, with a side bet on the player's own hand.

deck: {decks: 1}
limits: {minimum: 3, maximum: 200}

options:
  qualifier:
    about: The weakest hand with which the dealer qualifies.
    type: hand
    value: Q high
  ties:
    about: Who wins when the hands are equal.
    type: choice
    one-of: [push, player, dealer]
    value: push

round:
  - {deal: 3, to: player}
  - {deal: 3, to: dealer, face: down}
  - decide:
      play: {bet: play, times: 1}
      fold: {forfeits: ante}

hands:
  player: {ranking: three-card}
  dealer: {ranking: three-card}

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
  ante-bonus:                               # on any hand that plays: win, lose, tie or no qualifier
    paid-on: ante
    paytable: ante-bonus
  pair-plus:                                # may be bet alone
    paytable: pair-plus
    after-fold: forfeited

paytables:
  ante-bonus:
    straight flush: 5 to 1
    three of a kind: 4 to 1
    straight: 1 to 1
  pair-plus:
    straight flush: 40 to 1
    three of a kind: 30 to 1
    straight: 6 to 1
    flush: 4 to 1
    pair: 1 to 1

wording:
  silent-on: [ante-bonus]
  welcome: Three cards, one decision. Take on the dealer, back your own hand, or do both.
  steps:
    - Bet on {ante} to take on the dealer, on {pair-plus} to back your own cards, or on both.
    - You and the dealer get three cards each. Take a look at yours.
    - Like your hand? Put {play size} on {play}. If not, fold and give up your {ante}.
    - The dealer needs {qualifier} to qualify. Without it, your {ante} pays {ante pays} and your
      {play} bet is returned.
    - If the dealer qualifies, the better hand wins. Beat the dealer, and your {ante} pays
      {ante pays} and your {play} bet pays {play pays}. If the dealer beats you, both lose.
  bets:
    ante-bonus: Stay in with {lowest ante-bonus hand} or better and you earn a bonus on your {ante},
      even if the dealer beats you. It costs nothing extra.
    pair-plus: Wins when your three cards make {lowest pair-plus hand} or better, whatever the
      dealer holds. If you fold, it loses too.
  notes:
    - say: If you tie with a dealer who qualifies, your {ante} and {play} are returned.
      if-option: ties is push
    - say: If you tie with a dealer who qualifies, you win.
      if-option: ties is player
    - say: If you tie with a dealer who qualifies, the dealer wins.
      if-option: ties is dealer
    - With three cards, a straight beats a flush.

procedure:
  start: dealer's right
  order: [play, ante, ante-bonus, pair-plus]
  questions:                                # typical practice: a house should put in its own
    four-cards:
      ask: The dealer's hand turns out to hold four cards. What happens to the round?
      answer: It is void; call the supervisor and return the bets
      wrong: [The last card is burned and play goes on, The dealer plays the best three]
      why: A dealer's hand with the wrong number of cards cannot be settled against anyone.
      typical: true
    short-play-bet:
      ask: A player puts down a Play bet that is smaller than the rules call for. What do you do?
      answer: Have it corrected before the dealer's cards are turned
      wrong: [Settle it as it lies, Treat the hand as folded]
      why: The size of the Play bet is fixed by the Ante.
      typical: true

claims:
  - {bet: ante, house-edge: 3.3730%}
  - {bet: ante, element-of-risk: 2.0147%}
  - {bet: ante, standard-deviation: 1.6393}
  - {bet: pair-plus, house-edge: 2.3167%}
