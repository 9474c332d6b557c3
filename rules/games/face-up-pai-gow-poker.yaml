format: 1
extends: pai-gow-poker
name: Face Up Pai Gow Poker
about: The dealer sets first and face up. There is no commission, and a dealer's ace high pushes.

round:
  - {deal: 7, to: player}
  - {deal: 7, to: dealer, face: up}
  - {set: dealer, by: house way}
  - {set: player, by: choice}

bets:
  main:
    commission: removed
    commission-rounding: removed
    settle:                                 # the first line that fits
      - {when: dealer has exactly ace high, pays: push}
      - {when: player fouls, pays: loses}
      - {when: player wins both, pays: 1 to 1}
      - {when: dealer wins both, pays: loses}
      - {pays: push}
  fortune: removed
  insurance: removed

claims:
  - {bet: main, house-edge: 1.9946%}
