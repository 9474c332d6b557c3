format: 1
name: Three Card Rummy
about: Three cards each against the dealer. The lower score wins, and melded cards count nothing.

deck: {decks: 1}

options:
  qualifier:
    about: The highest score with which the dealer qualifies.
    type: hand
    value: 20
  ties:
    about: Who wins when the scores are equal.
    type: choice
    one-of: [push, player, dealer]
    value: push

rankings:
  rummy:
    points: {A: 1, J: 10, Q: 10, K: 10}     # the rest count their face
    wins: low
    ace: low                                # A-2 is a run, and K-A is not
    melds:                                  # each counts 0; a card serves in one at most
      - {name: pair, sets: [2]}
      - {name: three of a kind, sets: [3]}
      - {name: suited run, run: 2, suited: true}
      - {name: suited run, run: 3, suited: true}
    specials:
      suited A-2-3: {ranks: [A, 2, 3], suited: true, also-called: [A-2-3 suited]}

round:
  - {deal: 3, to: player}
  - {deal: 3, to: dealer, face: down}
  - decide:
      raise: {bet: raise, times: 1}
      fold: {forfeits: ante}

hands:
  player: {ranking: rummy}
  dealer: {ranking: rummy}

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
  bonus:
    needs: ante
    paytable: bonus
    after-fold: forfeited

paytables:
  raise:                                    # a higher qualifier or "ties: player" lets 20 win,
                                            # and a variant must then give it a line
    0: 4 to 1
    1-5: 2 to 1
    6-19: 1 to 1
  bonus:
    suited A-2-3: 100 to 1
    0: 25 to 1
    1-6: 2 to 1
    7-10: 1 to 1
    11-12: 4 to 1
    meant: 11-12                            # it pays more than better hands, on purpose

wording:
  welcome: Three cards each, and the lower score wins. Pairs and suited runs count as nothing.
  steps:
    - Place your {ante}, and a {bonus} bet too if you like. You and the dealer get three cards each.
    - Add up your cards. Aces count 1, picture cards 10 and the rest their face value. A pair, three
      of a kind, or a run of two or three cards in one suit counts 0.
    - Like your score? Put {raise size} on {raise}. If not, fold and give up your {ante}.
    - The dealer needs {qualifier} to qualify. Otherwise your {ante} pays {ante pays} and your
      {raise} is returned.
    - If the dealer qualifies, the lower score wins. Beat the dealer, and your {ante} pays
      {ante pays} and your {raise} is paid by your score. If the dealer beats you, both lose.
  bets:
    raise: Paid by your score when you beat a dealer who qualifies.
    bonus: Wins when you score {lowest bonus hand} or less, whatever the dealer holds. If you fold,
      it loses too.
  notes:
    - say: If you tie with a dealer who qualifies, your {ante} and {raise} are returned.
      if-option: ties is push
    - say: If you tie with a dealer who qualifies, you win.
      if-option: ties is player
    - say: If you tie with a dealer who qualifies, the dealer wins.
      if-option: ties is dealer
    - A-2 is a run, but K-A is not. No card can be in both a pair and a run.

procedure:
  start: dealer's right
  order: [raise, ante, bonus]

claims:
  - {bet: ante, house-edge: 3.2337%}
  - {bet: ante, element-of-risk: 1.9319%}
  - {bet: bonus, house-edge: 3.4570%}
