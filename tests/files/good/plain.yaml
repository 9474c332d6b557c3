extends: three-card-poker
paytables:
  pair-plus:
    mini royal: 1000 to 1
    three of a kind: 20 to 1
    flush: 1.5 to 1
limits:
  maximum: 2000
claims:
  - bet: ante
    house-edge: 3.37%
