format: 1
extends: roulette-single-zero
name: Roulette, double zero
about: A wheel of 38 pockets, with 0 and 00, and the five-number bet.

wheel:
  pockets: 0, 00, 1 to 36
  groups:
    green: 0 00

bets:
  split:
    spots: [1 by 2, 2 by 1, 0-00, 0-1, 0-2, 00-2, 00-3]
  street:
    spots: [1 by 3, 0-1-2, 0-00-2, 00-2-3]
  corner:
    spots: 2 by 2
  five-number:
    also-called: [top line, basket]
    spots: 0-00-1-2-3
    when: wheel shows its number
    pays: 6 to 1

wording:
  silent-on: [five-number]
  welcome: Pick your numbers, and watch where the ball lands.
  steps:
    - Place your chips on the layout. Back one number, a group of numbers, or as many as you like.
    - The dealer spins the wheel, and calls when betting is closed.
    - The ball comes to rest on a number from 1 to 36, or on 0 or 00.
    - You win if your chip covers that number. A single number pays {straight pays}.
    - Leave your chips where they are until the dealer has finished paying.
  bets:
    straight: One number.
    split: Two numbers side by side. Put your chip on the line between them.
    street: A row of three numbers, or 0-1-2, 0-00-2 or 00-2-3.
    corner: Four numbers that meet at a corner.
    six-line: Six numbers, in two rows side by side.
    dozen: Numbers 1-12, 13-24 or 25-36.
    column: One of the three columns of twelve numbers.
    five-number: Covers 0, 00, 1, 2 and 3.
  notes:
    - say: A zero is neither red nor black, odd nor even, low nor high, so those bets lose on it.
      if-option: even-money-on-zero is loses
    - say: A zero is neither red nor black, odd nor even, low nor high. On it, half of each of those
        bets is returned.
      if-option: even-money-on-zero is loses half

procedure:
  order: [column, dozen, low, even, red, black, odd, high, six-line, five-number, street, corner,
          split, straight]

claims:
  - {bet: straight, house-edge: 5.2632%}
  - {bet: split, house-edge: 5.2632%}
  - {bet: street, house-edge: 5.2632%}
  - {bet: corner, house-edge: 5.2632%}
  - {bet: six-line, house-edge: 5.2632%}
  - {bet: dozen, house-edge: 5.2632%}
  - {bet: column, house-edge: 5.2632%}
  - {bet: red, house-edge: 5.2632%}
  - {bet: black, house-edge: 5.2632%}
  - {bet: odd, house-edge: 5.2632%}
  - {bet: even, house-edge: 5.2632%}
  - {bet: low, house-edge: 5.2632%}
  - {bet: high, house-edge: 5.2632%}
  - {bet: five-number, house-edge: 7.8947%}
