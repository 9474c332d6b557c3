extends: three-card-poker
name: A table with a false claim
claims:
  - {bet: pair-plus, house-edge: 2.3%}
  - {bet: pair-plus, line: flush, pays: 4 to 1, combinations: 1096}
  - {bet: ante, house-edge: 2.01%}
