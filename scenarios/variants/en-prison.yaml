extends: french-roulette
name: French roulette en prison
about: On a zero, an even-money bet goes to prison.

options:
  zero-rule: prison
