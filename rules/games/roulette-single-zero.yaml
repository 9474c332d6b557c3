format: 1
name: Roulette, single zero
about: A wheel of 37 pockets. A zero is neither red nor black, odd nor even, low nor high.

options:
  even-money-on-zero:
    about: What a zero does to an even-money bet. Half back is "loses half".
    type: pay
    value: loses

wheel:
  pockets: 0 to 36
  groups:
    green: 0
    red: 1 3 5 7 9 12 14 16 18 19 21 23 25 27 30 32 34 36
    black: 2 4 6 8 10 11 13 15 17 20 22 24 26 28 29 31 33 35
    odd: 1 3 5 7 9 11 13 15 17 19 21 23 25 27 29 31 33 35
    even: 2 4 6 8 10 12 14 16 18 20 22 24 26 28 30 32 34 36
  layout:                                   # row by row, from the zero down
    - 1 2 3
    - 4 5 6
    - 7 8 9
    - 10 11 12
    - 13 14 15
    - 16 17 18
    - 19 20 21
    - 22 23 24
    - 25 26 27
    - 28 29 30
    - 31 32 33
    - 34 35 36

round:
  - {spin: wheel}

bets:                                       # "2 by 3" is any block of 2 rows, 3 across
  straight:
    also-called: [straight up]
    spots: any 1
    when: wheel shows its number
    pays: 35 to 1
  split:
    spots: [1 by 2, 2 by 1, 0-1, 0-2, 0-3]
    when: wheel shows its number
    pays: 17 to 1
  street:
    spots: [1 by 3, 0-1-2, 0-2-3]
    when: wheel shows its number
    pays: 11 to 1
  corner:
    spots: [2 by 2, 0-1-2-3]
    when: wheel shows its number
    pays: 8 to 1
  six-line:
    also-called: [line, double street]
    spots: 2 by 3
    when: wheel shows its number
    pays: 5 to 1
  dozen:
    spots: {1: 1 to 12, 2: 13 to 24, 3: 25 to 36}
    when: wheel shows its number
    pays: 2 to 1
  column:
    also-called: [col]
    spots:
      1: 1 4 7 10 13 16 19 22 25 28 31 34
      2: 2 5 8 11 14 17 20 23 26 29 32 35
      3: 3 6 9 12 15 18 21 24 27 30 33 36
    when: wheel shows its number
    pays: 2 to 1
  red:
    when: wheel shows red
    pays: 1 to 1
    unless: &zero
      - {when: wheel shows green, pays: $even-money-on-zero}
  black: {when: wheel shows black, pays: 1 to 1, unless: *zero}
  odd: {when: wheel shows odd, pays: 1 to 1, unless: *zero}
  even: {when: wheel shows even, pays: 1 to 1, unless: *zero}
  low: {when: wheel shows 1 to 18, pays: 1 to 1, unless: *zero, also-called: [1-18, 1 to 18]}
  high: {when: wheel shows 19 to 36, pays: 1 to 1, unless: *zero, also-called: [19-36, 19 to 36]}

wording:
  welcome: Pick your numbers, and watch where the ball lands.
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
  notes:
    - say: Zero is neither red nor black, odd nor even, low nor high, so those bets lose on it.
      if-option: even-money-on-zero is loses
    - say: Zero is neither red nor black, odd nor even, low nor high. On it, half of each of those
        bets is returned.
      if-option: even-money-on-zero is loses half

procedure:                                  # the outside first, and the straight-up bets last
  order: [column, dozen, low, even, red, black, odd, high, six-line, street, corner, split, straight]

claims:
  - {bet: straight, house-edge: 2.7027%}
  - {bet: split, house-edge: 2.7027%}
  - {bet: street, house-edge: 2.7027%}
  - {bet: corner, house-edge: 2.7027%}
  - {bet: six-line, house-edge: 2.7027%}
  - {bet: dozen, house-edge: 2.7027%}
  - {bet: column, house-edge: 2.7027%}
  - {bet: red, house-edge: 2.7027%}
  - {bet: black, house-edge: 2.7027%}
  - {bet: odd, house-edge: 2.7027%}
  - {bet: even, house-edge: 2.7027%}
  - {bet: low, house-edge: 2.7027%}
  - {bet: high, house-edge: 2.7027%}
