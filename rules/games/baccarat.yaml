format: 1
name: Baccarat
about: Two hands are dealt by fixed rules, and everyone bets on which comes nearer to nine.

deck: {decks: 8}

rankings:
  baccarat:
    points: {A: 1, 10: 0, J: 0, Q: 0, K: 0}
    modulo: 10                              # 15 counts 5
    wins: high
    specials:
      natural: {score: 8-9, cards: 2}
  two-card:
    best-of: 2
    ace: low
    hands:
      - {name: pair, sets: [2]}
      - {name: no pair}

round:
  - {deal: 2, to: player, shared: true}
  - {deal: 2, to: banker, face: up}
  - draw: player
    table:                                  # the first line that fits
      - {when: banker has a natural, draws-on: nothing}
      - {draws-on: 0-5}
  - draw: banker
    table:
      - {when: player has a natural, draws-on: nothing}
      - {when: player stood,         draws-on: 0-5}
      - {when: player drew 0-1,      draws-on: 0-3}
      - {when: player drew 2-3,      draws-on: 0-4}
      - {when: player drew 4-5,      draws-on: 0-5}
      - {when: player drew 6-7,      draws-on: 0-6}
      - {when: player drew 8,        draws-on: 0-2}
      - {when: player drew 9,        draws-on: 0-3}

hands:
  player: {ranking: baccarat}
  banker: {ranking: baccarat}
  player-pair: {cards: player 1-2, ranking: two-card, label: player's two-card hand}
  banker-pair: {cards: banker 1-2, ranking: two-card, label: banker's two-card hand}

showdown:
  between: [player, banker]

bets:
  player:
    when: player wins
    pays: 1 to 1
    unless:
      - {when: tie, pays: push}
  banker:
    when: banker wins
    pays: 1 to 1
    commission: 5%
    unless:
      - {when: tie, pays: push}
  tie: {when: tie, pays: 8 to 1}
  player-pair: {when: player-pair has a pair, pays: 11 to 1}
  banker-pair: {when: banker-pair has a pair, pays: 11 to 1}
  player-dragon:
    settle:                                 # the first line that fits
      - {when: player wins, paytable: dragon-bonus, hand: player}
      - {when: tie and player has a natural, pays: push}
      - {pays: loses}
  banker-dragon:
    settle:
      - {when: banker wins, paytable: dragon-bonus, hand: banker}
      - {when: tie and banker has a natural, pays: push}
      - {pays: loses}

paytables:
  dragon-bonus:
    natural: 1 to 1                         # by any margin
    win by 9: 30 to 1
    win by 8: 10 to 1
    win by 7: 6 to 1
    win by 6: 4 to 1
    win by 5: 2 to 1
    win by 4: 1 to 1
    otherwise: loses
    meant: natural

wording:
  silent-on: [player-pair, banker-pair, player-dragon, banker-dragon]
  welcome: Two hands are dealt. Back the one that you think will come closer to 9.
  steps:
    - Bet on {player}, on {banker}, or on a {tie}.
    - Each hand gets two cards.
    - An ace counts 1, and tens and picture cards count 0. Only the last digit of the total counts,
      so 7 and 8 make 5.
    - If either hand has 8 or 9, that is a natural, and both stand. Otherwise fixed rules say
      whether each gets a third card. You have nothing to decide.
    - The hand closer to 9 wins. {player} pays {player pays}, and {banker} pays {banker pays} less
      {commission on banker} commission.
    - If the hands tie, {tie} pays {tie pays}, and bets on {player} and {banker} are returned.
  bets:
    player: Wins if the Player hand is closer to 9. It is returned on a tie.
    banker: Wins if the Banker hand is closer to 9. It is returned on a tie.
    tie: Wins if the two hands finish on equal totals.
    player-pair: Wins if the first two cards of the Player hand are a pair.
    banker-pair: Wins if the first two cards of the Banker hand are a pair.
    player-dragon: Wins if the Player hand wins with a natural, or by at least 4 points. It is
      returned if two naturals tie.
    banker-dragon: Wins if the Banker hand wins with a natural, or by at least 4 points. It is
      returned if two naturals tie.
  notes:
    - The game is dealt from {decks}.

procedure:
  chips:
    - {value: 0.05, colour: blue}
    - {value: 0.25, colour: silver}
    - {value: 1, colour: white}
    - {value: 5, colour: red}
    - {value: 25, colour: green}
    - {value: 100, colour: black}
    - {value: 500, colour: purple}
    - {value: 1000, colour: orange}

claims:
  - {bet: player, house-edge: 1.2351%}
  - {bet: banker, house-edge: 1.0579%}
  - {bet: tie, house-edge: 14.3596%}
  - {bet: player, line: win, combinations: 2230518282592256}
  - {bet: banker, line: win, combinations: 2292252566437888}
  - {bet: tie, line: win, combinations: 475627426473216}
  - {bet: player-pair, house-edge: 10.3614%}
  - {bet: banker-pair, house-edge: 10.3614%}
  - {bet: player-dragon, house-edge: 2.6517%}
  - {bet: banker-dragon, house-edge: 9.3731%}
