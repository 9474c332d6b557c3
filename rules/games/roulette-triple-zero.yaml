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
