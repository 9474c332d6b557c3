# 3:1: No settle line of the Play bet fits
extends: three-card-poker
bets:
  play:
    settle:
      - {when: player wins, pays: 1}
