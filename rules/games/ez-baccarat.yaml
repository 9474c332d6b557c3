format: 1
extends: baccarat
name: EZ Baccarat
about: Baccarat with no commission. In its place, a Banker win with a three-card 7 is a push.

rankings:
  baccarat:
    specials:
      three-card 7: {score: 7, cards: 3}
      three-card 8: {score: 8, cards: 3}

hands:
  player-pair: removed
  banker-pair: removed

bets:
  banker:
    commission: none
    unless:
      - {when: tie, pays: push}
      - {when: banker wins and banker has a three-card 7, pays: push}
  dragon-7: {when: banker wins and banker has a three-card 7, pays: 40 to 1}
  panda-8: {when: player wins and player has a three-card 8, pays: 25 to 1}
  player-pair: removed
  banker-pair: removed
  player-dragon: removed
  banker-dragon: removed

wording:
  silent-on: [dragon-7, panda-8]
  welcome: Back the hand that you think will come closer to 9, with no commission to pay.
  steps:
    - Bet on {player}, on {banker}, or on a {tie}.
    - Each hand gets two cards.
    - An ace counts 1, and tens and picture cards count 0. Only the last digit of the total counts,
      so 7 and 8 make 5.
    - If either hand has 8 or 9, that is a natural, and both stand. Otherwise fixed rules say
      whether each gets a third card. You have nothing to decide.
    - The hand closer to 9 wins. {player} pays {player pays}, and {banker} pays {banker pays}. But
      if the Banker hand wins with a three-card 7, bets on it are returned.
    - If the hands tie, {tie} pays {tie pays}, and bets on {player} and {banker} are returned.
  bets:
    player: Wins if the Player hand is closer to 9. It is returned on a tie.
    banker: Wins if the Banker hand is closer to 9. It is returned on a tie, or on a win with a
      three-card 7.
    tie: Wins if the two hands finish on equal totals.
    dragon-7: Wins if the Banker hand wins with a total of 7 in three cards.
    panda-8: Wins if the Player hand wins with a total of 8 in three cards.
  notes:
    - The game is dealt from {decks}.

claims:
  - {bet: player, house-edge: 1.2351%}
  - {bet: banker, house-edge: 1.0183%}
  - {bet: tie, house-edge: 14.3596%}
  - {bet: dragon-7, house-edge: 7.6113%}
  - {bet: panda-8, house-edge: 10.1876%}
