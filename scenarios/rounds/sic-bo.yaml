# Every bet, paytable line and settle line of Sic Bo.
format: 1
game: sic-bo
rounds:
  - name: Total 4, with one face twice and another once
    roll: 1 1 2
    bets: {small: 10, big: 10, total-4: 2, one-face 1: 5, one-face 2: 5, one-face 3: 5}
    pays: {small: 10, big: -10, total-4: 120, one-face 1: 10, one-face 2: 5, one-face 3: -5}
    net: 130
  - name: Total 5, and a double is no triple
    roll: 2 1 2
    bets: {total-5: 2, double 2: 3, double 1: 3, triple 2: 1, any-triple: 2}
    pays: {total-5: 60, double 2: 30, double 1: -3, triple 2: -1, any-triple: -2}
    net: 84
  - name: Total 6, and three two-face bets win together
    roll: 1 2 3
    bets: {total-6: 2, two-faces 1-2: 5, two-faces 1-3: 2, two-faces 2-3: 1, two-faces 3-4: 5}
    pays: {total-6: 34, two-faces 1-2: 25, two-faces 1-3: 10, two-faces 2-3: 5, two-faces 3-4: -5}
    net: 69
  - name: Total 7, and two faces pay once with a double
    roll: 1 1 5
    bets: {total-7: 2, two-faces 1-5: 5}
    pays: {total-7: 24, two-faces 1-5: 25}
    net: 49
  - name: Total 8
    roll: 1 3 4
    bets: {total-8: 2, total-7: 2, total-9: 2}
    pays: {total-8: 16, total-7: -2, total-9: -2}
    net: 12
  - name: Total 9
    roll: 2 2 5
    bets: {total-9: 2}
    pays: {total-9: 12}
    net: 12
  - name: Total 10 is Small
    roll: 1 3 6
    bets: {small: 10, big: 10, total-10: 2}
    pays: {small: 10, big: -10, total-10: 12}
    net: 12
  - name: Total 11 is Big
    roll: 2 3 6
    bets: {small: 10, big: 10, total-11: 2}
    pays: {small: -10, big: 10, total-11: 12}
    net: 12
  - name: Total 12
    roll: 6 1 5
    bets: {total-12: 2}
    pays: {total-12: 12}
    net: 12
  - name: Total 13
    roll: 3 4 6
    bets: {total-13: 2}
    pays: {total-13: 16}
    net: 16
  - name: Total 14
    roll: 4 4 6
    bets: {total-14: 2}
    pays: {total-14: 24}
    net: 24
  - name: Total 15
    roll: 4 5 6
    bets: {total-15: 2}
    pays: {total-15: 34}
    net: 34
  - name: Total 16
    roll: 5 5 6
    bets: {total-16: 2}
    pays: {total-16: 60}
    net: 60
  - name: Total 17
    roll: 6 5 6
    bets: {small: 10, big: 10, total-17: 2}
    pays: {small: -10, big: 10, total-17: 120}
    net: 120
  - name: A triple loses Small, and pays its total and its double
    roll: 2 2 2
    bets: {small: 10, total-6: 2, double 2: 3, any-triple: 2, two-faces 2-5: 5}
    pays: {small: -10, total-6: 34, double 2: 30, any-triple: 60, two-faces 2-5: -5}
    net: 109
  - name: A triple loses Big, and pays one face 3 to 1
    roll: 4 4 4
    bets: {big: 10, total-12: 2, triple 4: 1, triple 5: 1, one-face 4: 5}
    pays: {big: -10, total-12: 12, triple 4: 180, triple 5: -1, one-face 4: 15}
    net: 196
  - name: Three ones are not Small
    roll: 1 1 1
    bets: {small: 10, big: 10, triple 1: 1}
    pays: {small: -10, big: -10, triple 1: 180}
    net: 160
  - name: Three sixes are not Big
    roll: 6 6 6
    bets: {small: 10, big: 10, any-triple: 2}
    pays: {small: -10, big: -10, any-triple: 60}
    net: 40
