# The player sees both of the dealer's cards. In return ties lose, and blackjack pays 1 to 1.
extends: blackjack
name: Both cards up
options:
  ties: dealer
  double-on: 9-11
round:
  - {deal: 2, to: player}
  - {deal: 2, to: dealer, face: up}
  - {peek: dealer, for: blackjack}
  - {turn: player, bet: main, until: player has 21}
  - draw: dealer
    repeats: yes
    table:
      - {draws-on: 16 or less}
hands:
  up-card: removed
bets:
  insurance: removed
paytables:
  main:
    blackjack: 1 to 1
