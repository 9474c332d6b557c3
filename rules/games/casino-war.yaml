format: 1
name: Casino War
about: One card each, and the higher wins. On a tie the player surrenders half, or goes to war.

deck: {decks: 6}

options:
  second-tie:
    about: What the raise pays when the war is tied too.
    type: pay
    value: 2 to 1

rankings:
  one-card:
    best-of: 1
    ace: high
    hands: [{name: high card}]

round:
  - {deal: 1, to: player}
  - {deal: 1, to: dealer, face: up}
  - when: tie
    decide:
      war: {bet: raise, times: 1}
      surrender: {forfeits: half of main}
  - {deal: 1, to: player, when: player chose war}
  - {deal: 1, to: dealer, face: up, when: player chose war}

hands:
  player: {cards: player 1, ranking: one-card}
  dealer: {cards: dealer 1, ranking: one-card}
  player-war: {cards: player 2, ranking: one-card, label: player's war card}
  dealer-war: {cards: dealer 2, ranking: one-card, label: dealer's war card}

showdown:
  between: [player, dealer]

bets:
  main:
    when: player wins
    pays: 1 to 1
    unless:
      - {when: player-war beats dealer-war, pays: push}
      - {when: player-war ties dealer-war, pays: push}
      - {when: dealer-war beats player-war, pays: loses}
  raise:
    follows: main
    when: player-war beats dealer-war
    pays: 1 to 1
    unless:
      - {when: player-war ties dealer-war, pays: $second-tie}
  tie:
    when: tie
    pays: 10 to 1
    needs: main
    after-fold: live

wording:
  welcome: One card for you, and one for the dealer. The higher card wins.
  steps:
    - Place your {main} bet. You may add a bet on a {tie}.
    - You and the dealer get one card each. Aces are high.
    - If your card is higher, you win {main pays}. If it is lower, you lose.
    - If the cards tie, you may surrender and lose half your {main} bet. Or go to war, by putting
      {raise size} bet on {raise}.
    - In a war, you each get one more card. If yours is higher or ties again, your {raise} wins and
      your {main} bet is returned. If it is lower, both lose.
  bets:
    tie: Wins if your first card ties with the dealer's, whether you then surrender or go to war.
  notes:
    - The game is dealt from {decks}.

procedure:
  order: [tie, raise, main]

claims:
  - {bet: main, house-edge: 2.33%}
  - {bet: tie, house-edge: 18.65%}
