# The edges that one public guide gives. The first is true and the second is not, so
# "pitbook certify" fails this file, and shows the true measures nearest to 1.5%.
extends: three-card-poker
name: Three Card Poker, as a public guide has it
claims:
  - {bet: pair-plus, house-edge: 2.3%}
  - {bet: ante, house-edge: 1.5%}
