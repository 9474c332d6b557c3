extends: french-roulette
name: French roulette with prison
about: On a zero, an even-money bet goes to prison, and the next spin frees it or loses it.

options:
  zero-rule: prison

claims:
  - {bet: straight, house-edge: 2.7027%}
  - {bet: split, house-edge: 2.7027%}
  - {bet: street, house-edge: 2.7027%}
  - {bet: corner, house-edge: 2.7027%}
  - {bet: six-line, house-edge: 2.7027%}
  - {bet: dozen, house-edge: 2.7027%}
  - {bet: column, house-edge: 2.7027%}
  - {bet: red, house-edge: 1.3879%}
  - {bet: black, house-edge: 1.3879%}
  - {bet: odd, house-edge: 1.3879%}
  - {bet: even, house-edge: 1.3879%}
  - {bet: low, house-edge: 1.3879%}
  - {bet: high, house-edge: 1.3879%}
  - {bet: voisins, house-edge: 2.7027%}
  - {bet: tiers, house-edge: 2.7027%}
  - {bet: orphelins, house-edge: 2.7027%}
  - {bet: jeu-zero, house-edge: 2.7027%}
  - {bet: neighbours, house-edge: 2.7027%}
