format: 1
name: Sic Bo
about: Three dice, with bets on their total and on the faces that they show.

dice:
  faces: 1 to 6

round:
  - {roll: 3, logged-as: [die 1, die 2, die 3]}

bets:
  small:
    when: dice total 4-10
    pays: 1 to 1
    unless: &triple
      - {when: dice show 3 alike, pays: loses}
  big:
    when: dice total 11-17
    pays: 1 to 1
    unless: *triple
  any-triple: {when: dice show 3 alike, pays: 30 to 1}
  triple: {spots: any 1, when: dice show its number 3 times, pays: 180 to 1}
  double: {spots: any 1, when: dice show its number 2 or more times, pays: 10 to 1}
  two-faces: {spots: any 2, when: dice show all its numbers, pays: 5 to 1, also-called: [domino]}
  one-face: {spots: any 1, paytable: one-face, also-called: [single]}
  total-4: {when: dice total 4, pays: 60 to 1}
  total-5: {when: dice total 5, pays: 30 to 1}
  total-6: {when: dice total 6, pays: 17 to 1}
  total-7: {when: dice total 7, pays: 12 to 1}
  total-8: {when: dice total 8, pays: 8 to 1}
  total-9: {when: dice total 9, pays: 6 to 1}
  total-10: {when: dice total 10, pays: 6 to 1}
  total-11: {when: dice total 11, pays: 6 to 1}
  total-12: {when: dice total 12, pays: 6 to 1}
  total-13: {when: dice total 13, pays: 8 to 1}
  total-14: {when: dice total 14, pays: 12 to 1}
  total-15: {when: dice total 15, pays: 17 to 1}
  total-16: {when: dice total 16, pays: 30 to 1}
  total-17: {when: dice total 17, pays: 60 to 1}

paytables:
  one-face:
    3 times: 3 to 1
    twice: 2 to 1
    once: 1 to 1

wording:
  welcome: Three dice, one roll, and many ways to call it.
  steps:
    - Place your chips on the layout. You may bet on the total of the dice, or on the numbers that
      they show.
    - New to the game? Try {small}, for a total of 4 to 10, or {big}, for 11 to 17.
    - The dealer closes the betting, and three dice are rolled.
    - That one roll settles each bet. {small} pays {small pays}, and {big} pays {big pays}.
    - If all three dice show the same number, that is a triple, and {small} and {big} both lose.
  bets:
    small: A total of 4 to 10, but not a triple.
    big: A total of 11 to 17, but not a triple.
    any-triple: All three dice show the same number.
    triple: All three dice show the number that you chose.
    double: At least two dice show the number that you chose.
    two-faces: Choose two different numbers. It wins if both show.
    one-face: Choose a number. It is paid by how many dice show it.
  notes: []

claims:
  - {bet: small, house-edge: 2.78%}
  - {bet: big, house-edge: 2.78%}
  - {bet: any-triple, house-edge: 13.89%}
  - {bet: triple, house-edge: 16.20%}
  - {bet: double, house-edge: 18.52%}
  - {bet: two-faces, house-edge: 16.67%}
  - {bet: one-face, house-edge: 7.87%}
  - {bet: total-4, house-edge: 15.28%}
  - {bet: total-5, house-edge: 13.89%}
  - {bet: total-6, house-edge: 16.67%}
  - {bet: total-7, house-edge: 9.72%}
  - {bet: total-8, house-edge: 12.50%}
  - {bet: total-9, house-edge: 18.98%}
  - {bet: total-10, house-edge: 12.50%}
  - {bet: total-11, house-edge: 12.50%}
  - {bet: total-12, house-edge: 18.98%}
  - {bet: total-13, house-edge: 12.50%}
  - {bet: total-14, house-edge: 9.72%}
  - {bet: total-15, house-edge: 16.67%}
  - {bet: total-16, house-edge: 13.89%}
  - {bet: total-17, house-edge: 15.28%}
