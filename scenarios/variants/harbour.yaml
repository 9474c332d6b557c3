# A house's own table: a lower flush, made up for by a mini royal.
extends: three-card-poker
name: Harbour Three Card Poker
paytables:
  pair-plus:
    mini royal: 200 to 1
    flush: 3 to 1
limits: {minimum: 5, maximum: 500}
claims:
  - {bet: pair-plus, house-edge: 4.38%}
