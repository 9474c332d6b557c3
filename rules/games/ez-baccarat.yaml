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

claims:
  - {bet: player, house-edge: 1.2351%}
  - {bet: banker, house-edge: 1.0183%}
  - {bet: tie, house-edge: 14.3596%}
  - {bet: dragon-7, house-edge: 7.6113%}
  - {bet: panda-8, house-edge: 10.1876%}
