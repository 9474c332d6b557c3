format: 1
extends: roulette-single-zero
name: Roulette, triple zero
about: A wheel of 39 pockets. On the layout, 000 lies above 0 and 00.

wheel:
  pockets: 0, 00, 000, 1 to 36
  groups:
    green: 0 00 000

bets:
  split:
    spots: [1 by 2, 2 by 1, 0-00, 0-000, 00-000, 0-1, 0-2, 00-2, 00-3]
  street:
    spots: [1 by 3, 0-00-000, 0-1-2, 0-00-2, 00-2-3]
  corner:
    spots: 2 by 2

wording:
  welcome: Pick your numbers, and watch where the ball lands.
  steps:
    - Place your chips on the layout. Back one number, a group of numbers, or as many as you like.
    - The dealer spins the wheel, and calls when betting is closed.
    - The ball comes to rest on a number from 1 to 36, or on 0, 00 or 000.
    - You win if your chip covers that number. A single number pays {straight pays}.
    - Leave your chips where they are until the dealer has finished paying.
  bets:
    straight: One number.
    split: Two numbers side by side. Put your chip on the line between them.
    street: A row of three numbers, or 0-00-000, 0-1-2, 0-00-2 or 00-2-3.
    corner: Four numbers that meet at a corner.
    six-line: Six numbers, in two rows side by side.
    dozen: Numbers 1-12, 13-24 or 25-36.
    column: One of the three columns of twelve numbers.
  notes:
    - say: A zero is neither red nor black, odd nor even, low nor high, so those bets lose on it.
      if-option: even-money-on-zero is loses
    - say: A zero is neither red nor black, odd nor even, low nor high. On it, half of each of those
        bets is returned.
      if-option: even-money-on-zero is loses half

claims:
  - {bet: straight, house-edge: 7.6923%}
  - {bet: split, house-edge: 7.6923%}
  - {bet: street, house-edge: 7.6923%}
  - {bet: corner, house-edge: 7.6923%}
  - {bet: six-line, house-edge: 7.6923%}
  - {bet: dozen, house-edge: 7.6923%}
  - {bet: column, house-edge: 7.6923%}
  - {bet: red, house-edge: 7.6923%}
  - {bet: black, house-edge: 7.6923%}
  - {bet: odd, house-edge: 7.6923%}
  - {bet: even, house-edge: 7.6923%}
  - {bet: low, house-edge: 7.6923%}
  - {bet: high, house-edge: 7.6923%}
