# A submission that offers a casino five Pair Plus tables to choose from.
extends: three-card-poker
name: Three Card Poker, tables A to E

lettered-paytables:
  pair-plus:
    A:                        # written whole: it has these lines and no others
      straight flush: 40 to 1
      three of a kind: 30 to 1
      straight: 6 to 1
      flush: 4 to 1
      pair: 1 to 1
    B:                        # table A, but for these lines
      based-on: A
      three of a kind: 25 to 1
    C:
      based-on: A
      straight: 5 to 1
    D:
      based-on: A
      flush: 3 to 1
    E:
      based-on: D
      mini royal: 200 to 1

claims:
  - {bet: ante, house-edge: 3.37%}
  - {bet: pair-plus, paytable: A, house-edge: 2.32%}
  - {bet: pair-plus, paytable: B, house-edge: 3.49%}
  - {bet: pair-plus, paytable: C, house-edge: 5.57%}
  - {bet: pair-plus, paytable: D, house-edge: 7.28%}
  - {bet: pair-plus, paytable: E, house-edge: 4.38%}
