format: 1
extends: roulette-single-zero
name: French roulette
about: A wheel of 37 pockets, with the call bets. On a zero, an even-money bet gets half back.

options:
  even-money-on-zero: loses half
  zero-rule:
    about: What a zero does to an even-money bet. With partage, half is handed back. With prison, the next spin frees it or loses it.
    type: choice
    one-of: [partage, prison]
    value: partage

wheel:
  order: >                                  # clockwise
    0 32 15 19 4 21 2 25 17 34 6 27 13 36 11 30 8 23 10
    5 24 16 33 1 20 14 31 9 22 18 29 7 28 12 35 3 26

bets:
  red:
    also-called: [rouge]
    lasts: &prison {goes-to-prison: wheel shows green, if-option: zero-rule is prison}
    unless:
      - &partage {when: wheel shows green, pays: $even-money-on-zero, if-option: zero-rule is partage}
      - {when: it is in prison and wheel shows red, pays: push, if-option: zero-rule is prison}
  black:
    also-called: [noir]
    lasts: *prison
    unless:
      - *partage
      - {when: it is in prison and wheel shows black, pays: push, if-option: zero-rule is prison}
  odd:
    also-called: [impair]
    lasts: *prison
    unless:
      - *partage
      - {when: it is in prison and wheel shows odd, pays: push, if-option: zero-rule is prison}
  even:
    also-called: [pair]
    lasts: *prison
    unless:
      - *partage
      - {when: it is in prison and wheel shows even, pays: push, if-option: zero-rule is prison}
  low:
    also-called: [manque, 1-18, 1 to 18]
    lasts: *prison
    unless:
      - *partage
      - {when: it is in prison and wheel shows 1 to 18, pays: push, if-option: zero-rule is prison}
  high:
    also-called: [passe, 19-36, 19 to 36]
    lasts: *prison
    unless:
      - *partage
      - {when: it is in prison and wheel shows 19 to 36, pays: push, if-option: zero-rule is prison}

  voisins:                                  # each call bet is staked as its total
    also-called: [voisins du zero, voisins du zéro]
    shared-between:
      - 2 on street 0-2-3
      - 2 on corner 25-26-28-29
      - split 4-7
      - split 12-15
      - split 18-21
      - split 19-22
      - split 32-35
  tiers:
    also-called: [tiers du cylindre]
    shared-between: [split 5-8, split 10-11, split 13-16, split 23-24, split 27-30, split 33-36]
  orphelins:
    also-called: [orphans]
    shared-between: [straight 1, split 6-9, split 14-17, split 17-20, split 31-34]
  jeu-zero:
    also-called: [jeu zéro, zero game]
    shared-between: [straight 26, split 0-3, split 12-15, split 32-35]
  neighbours:
    also-called: [neighbors]
    shared-between: straight
    pockets-each-side: 2

wording:
  welcome: Pick your numbers or call a part of the wheel, and watch where the ball lands.
  steps:
    - Place your chips on the layout. Back one number, a group of numbers, or as many as you like.
    - The dealer spins the wheel, and calls when betting is closed.
    - The ball comes to rest on a number from 1 to 36, or on 0.
    - You win if your chip covers that number. A single number pays {straight pays}.
    - Leave your chips where they are until the dealer has finished paying.
  bets:
    straight: One number.
    split: Two numbers side by side. Put your chip on the line between them.
    street: A row of three numbers, or 0-1-2 or 0-2-3.
    corner: Four numbers that meet at a corner, or 0-1-2-3.
    six-line: Six numbers, in two rows side by side.
    dozen: Numbers 1-12, 13-24 or 25-36.
    column: One of the three columns of twelve numbers.
    red: The red numbers.
    black: The black numbers.
    odd: The odd numbers.
    even: The even numbers from 2 to 36.
    low: Numbers 1-18.
    high: Numbers 19-36.
  notes:
    - say: On a zero, half of each bet on red, black, odd, even, low or high is returned.
      if-option: zero-rule is partage
    - say: On a zero, a bet on red, black, odd, even, low or high goes to prison for one spin. If
        that spin would have won, the stake is returned. If not, it is lost.
      if-option: zero-rule is prison

procedure:                                  # the outside first, and the call bets last
  order: [column, dozen, low, even, red, black, odd, high, six-line, street, corner, split, straight,
          tiers, orphelins, voisins, jeu-zero, neighbours]

claims:
  - {bet: straight, house-edge: 2.7027%}
  - {bet: split, house-edge: 2.7027%}
  - {bet: street, house-edge: 2.7027%}
  - {bet: corner, house-edge: 2.7027%}
  - {bet: six-line, house-edge: 2.7027%}
  - {bet: dozen, house-edge: 2.7027%}
  - {bet: column, house-edge: 2.7027%}
  - {bet: red, house-edge: 1.3514%}
  - {bet: black, house-edge: 1.3514%}
  - {bet: odd, house-edge: 1.3514%}
  - {bet: even, house-edge: 1.3514%}
  - {bet: low, house-edge: 1.3514%}
  - {bet: high, house-edge: 1.3514%}
  - {bet: voisins, house-edge: 2.7027%}
  - {bet: tiers, house-edge: 2.7027%}
  - {bet: orphelins, house-edge: 2.7027%}
  - {bet: jeu-zero, house-edge: 2.7027%}
  - {bet: neighbours, house-edge: 2.7027%}
