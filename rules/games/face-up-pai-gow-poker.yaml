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

wording:
  silent-on: [ace-low-straight]
  welcome: See the dealer's cards before you set your own, and pay no commission.
  steps:
    - Place your {main} bet. You get seven cards, and the dealer gets seven face up.
    - The dealer sets first, by the house's fixed rules. If the dealer's seven cards make only ace
      high, your bet is returned.
    - Split your cards into a high hand of five and a low hand of two. The high hand must not rank
      below the low hand, or you lose.
    - Win both hands, and you are paid {main pays}.
    - Win just one, and your bet is returned. Lose both, and you lose your bet.
  notes:
    - When a hand of yours is an exact tie with the dealer's, the dealer wins that hand.

claims:
  - {bet: main, house-edge: 1.9946%}
