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
