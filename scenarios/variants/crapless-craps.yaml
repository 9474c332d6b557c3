extends: craps.yaml
name: Crapless Craps
about: Craps in which every total but 7 is a point. There are no Don't bets.

options:
  odds-on-2-and-12: {about: "The most odds behind a bet on 2 or 12, as a multiple of it.", type: number, value: 1}
  odds-on-3-and-11: {about: "The most odds behind a bet on 3 or 11, as a multiple of it.", type: number, value: 2}

dice:
  totals:
    box number: [2 to 6, 8 to 12]
    natural: removed

bets:
  pass:
    settle:
      - {when: no point and dice total 7, pays: 1 to 1}
      - {when: point made, pays: 1 to 1}
      - {when: seven out, pays: loses}
  come:
    settle:
      - {when: it has no number and dice total 7, pays: 1 to 1}
      - {when: dice total its number, pays: 1 to 1}
      - {when: dice total 7, pays: loses}
  pass-odds: &more-limits
    lasts:
      at-most: {2 and 12: $odds-on-2-and-12 times, 3 and 11: $odds-on-3-and-11 times}
  come-odds: *more-limits
  put-odds: *more-limits
  dont-pass: removed
  dont-come: removed
  dont-pass-odds: removed
  dont-come-odds: removed
  place-to-lose: removed
  lay: removed
  fire: removed                             # its pays are for six points, and here there are ten

paytables:
  odds: {2: 6 to 1, 3: 3 to 1, 11: 3 to 1, 12: 6 to 1}
  place: {2: 11 to 2, 3: 11 to 4, 11: 11 to 4, 12: 11 to 2}

claims:
  - {bet: pass, house-edge: 5.3824%}
  - {bet: come, house-edge: 5.3824%}
