# The call bets at a dollar a chip, and half back on a zero.
format: 1
game: french-roulette
rounds:
  - name: Voisins on a zero is paid on two chips of the street
    spin: 0
    bets: {voisins: 9}
    net: 15
  - name: Voisins on 3
    spin: 3
    bets: {voisins: 9}
    net: 15
  - name: Voisins on the corner
    spin: 29
    bets: {voisins: 9}
    net: 9
  - name: Voisins on a split
    spin: 19
    bets: {voisins: 9}
    net: 9
  - name: Voisins loses away from the zero
    spin: 17
    bets: {voisins: 9}
    net: -9
  - name: Tiers on a split
    spin: 27
    bets: {tiers: 6}
    net: 12
  - name: Orphelins on 1 is paid straight up
    spin: 1
    bets: {orphelins: 5}
    net: 31
  - name: Orphelins on 17 is paid on two splits
    spin: 17
    bets: {orphelins: 5}
    net: 31
  - name: Orphelins on one split
    spin: 9
    bets: {orphelins: 5}
    net: 13
  - name: Jeu zero on 26
    spin: 26
    bets: {jeu-zero: 4}
    net: 32
  - name: Jeu zero on a split
    spin: 0
    bets: {jeu-zero: 4}
    net: 14
  - name: Neighbours two pockets away
    spin: 2
    bets: {neighbours 17: 5}
    net: 31
  - name: Neighbours round the zero
    spin: 32
    bets: {neighbours 26: 5}
    net: 31
  - name: Neighbours are on the wheel and not on the layout
    spin: 18
    bets: {neighbours 17: 5}
    net: -5
  - name: An even-money bet gets half back on a zero
    spin: 0
    bets: {red: 10}
    net: -5
