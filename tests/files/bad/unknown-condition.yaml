# 7:16: Did you mean "player wins"?
# 9:9: never reached
extends: three-card-poker
bets:
  play:
    settle:
      - {when: player winns, pays: 1}
      - {pays: loses}
      - {when: tie, pays: push}
