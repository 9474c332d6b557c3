format: 1
name: Craps
about: Two dice, rolled again and again. Most bets stay up until a roll decides them.

options:
  field-12: {about: What the Field pays on a 12., type: pay, value: 3 to 1}
  odds-on-4-and-10: {about: "The most odds behind a bet on 4 or 10, as a multiple of it.", type: number, value: 3}
  odds-on-5-and-9: {about: "The most odds behind a bet on 5 or 9, as a multiple of it.", type: number, value: 4}
  odds-on-6-and-8: {about: "The most odds behind a bet on 6 or 8, as a multiple of it.", type: number, value: 5}
  dont-odds: {about: "The most odds laid behind a Don't bet, as a multiple of it.", type: number, value: 6}
  commission-due:
    about: When the 5% on a buy or lay bet is taken.
    type: choice
    one-of: [on a win, when bet]
    value: on a win
  hardways-on-a-come-out:
    about: Whether the hardways work when there is no point, unless the player calls otherwise.
    type: choice
    one-of: ["on", "off"]
    value: "on"

dice:
  faces: 1 to 6
  totals:
    box number: 4 5 6 8 9 10
    natural: 7 11
    craps: 2 3 12

payouts: {smallest-chip: 1, round: down}

round:
  - {roll: 2, logged-as: [die 1, die 2]}

table:                                      # it changes after the bets are settled
  point:
    - {when: no point and dice total a box number, becomes: the total}
    - {when: dice total the point, becomes: nothing, called: point made}
    - {when: point is set and dice total 7, becomes: nothing, called: seven out}

bets:                                       # a bet that "lasts" stays up until one of its lines fits
  pass:
    also-called: [pass line]
    lasts: {made-when: no point, taken-down: no point}
    settle:
      - {when: no point and dice total a natural, pays: 1 to 1}
      - {when: no point and dice total craps, pays: loses}
      - {when: point made, pays: 1 to 1}
      - {when: seven out, pays: loses}
  dont-pass:
    label: Don't Pass
    lasts: {made-when: no point}
    settle:
      - {when: no point and dice total 12, pays: push}
      - {when: no point and dice total craps, pays: 1 to 1}
      - {when: no point and dice total a natural, pays: loses}
      - {when: seven out, pays: 1 to 1}
      - {when: point made, pays: loses}
  come:
    lasts: {made-when: point is set, moves-to: box number, taken-down: it has no number}
    settle:
      - {when: it has no number and dice total a natural, pays: 1 to 1}
      - {when: it has no number and dice total craps, pays: loses}
      - {when: dice total its number, pays: 1 to 1}
      - {when: dice total 7, pays: loses}
  dont-come:
    label: Don't Come
    lasts: {made-when: point is set, moves-to: box number}
    settle:
      - {when: it has no number and dice total 12, pays: push}
      - {when: it has no number and dice total craps, pays: 1 to 1}
      - {when: it has no number and dice total a natural, pays: loses}
      - {when: dice total 7, pays: 1 to 1}
      - {when: dice total its number, pays: loses}
  put:
    on-totals: box number
    lasts: {taken-down: never}
    when: dice total its number
    pays: 1 to 1
    loses-when: dice total 7

  pass-odds:
    lasts:
      behind: pass
      its-number: the point
      made-when: point is set
      at-most: &odds-limits
        4 and 10: $odds-on-4-and-10 times
        5 and 9: $odds-on-5-and-9 times
        6 and 8: $odds-on-6-and-8 times
      called-off-or-on: yes
    settle: &true-odds
      - {when: dice total its number, paytable: odds, by: its number}
      - {when: dice total 7, pays: loses}
  come-odds:
    on-totals: box number
    lasts: {behind: come, at-most: *odds-limits, off-when: no point, called-off-or-on: yes}
    settle: *true-odds
  put-odds:
    on-totals: box number
    lasts: {behind: put, at-most: *odds-limits, off-when: no point, called-off-or-on: yes}
    settle: *true-odds
  dont-pass-odds:
    label: Don't Pass Odds
    lasts:
      behind: dont-pass
      its-number: the point
      made-when: point is set
      at-most: $dont-odds times
      called-off-or-on: yes
    settle: &laid-odds
      - {when: dice total 7, paytable: laid-odds, by: its number}
      - {when: dice total its number, pays: loses}
  dont-come-odds:
    label: Don't Come Odds
    on-totals: box number
    lasts: {behind: dont-come, at-most: $dont-odds times, called-off-or-on: yes}
    settle: *laid-odds

  place:
    on-totals: box number
    lasts: &off-on-a-come-out {off-when: no point, called-off-or-on: yes, after-a-win: stays up}
    settle:
      - {when: dice total its number, paytable: place, by: its number}
      - {when: dice total 7, pays: loses}
  place-to-lose:
    label: Place to Lose
    on-totals: box number
    lasts: &always-on {called-off-or-on: yes, after-a-win: stays up}
    settle:
      - {when: dice total 7, paytable: place-to-lose, by: its number}
      - {when: dice total its number, pays: loses}
  buy:
    on-totals: box number
    lasts: *off-on-a-come-out
    settle: *true-odds
    commission: {rate: 5%, of: the stake, due: $commission-due, at-least: 1}
    commission-rounding: down to 1
  lay:
    on-totals: box number
    lasts: *always-on
    settle: *laid-odds
    commission: {rate: 5%, of: the win, due: $commission-due, at-least: 1}
    commission-rounding: down to 1
  big:
    on-totals: 6 8
    lasts: *always-on
    when: dice total its number
    pays: 1 to 1
    loses-when: dice total 7
  hard:
    also-called: [hardway]
    on-totals: 4 6 8 10
    lasts:
      off-when: {when: no point, if-option: hardways-on-a-come-out is off}
      called-off-or-on: yes
      after-a-win: stays up
    settle:
      - {when: dice total its number and dice show 2 alike, paytable: hard, by: its number}
      - {when: {any: [dice total its number, dice total 7]}, pays: loses}

  field: {paytable: field}                  # these are decided by one roll
  any-seven: {when: dice total 7, pays: 4 to 1, also-called: [any 7]}
  any-craps: {when: dice total craps, pays: 7 to 1}
  two: {when: dice total 2, pays: 30 to 1, also-called: [aces]}
  three: {when: dice total 3, pays: 15 to 1, also-called: [ace-deuce]}
  eleven: {when: dice total 11, pays: 15 to 1, also-called: [yo]}
  twelve: {when: dice total 12, pays: 30 to 1}
  hop:
    spots: [any 2, 1-1, 2-2, 3-3, 4-4, 5-5, 6-6]
    when: dice show both its numbers
    pays: 15 to 1
    unless:
      - {when: dice show both its numbers and dice show 2 alike, pays: 30 to 1}

  horn: {shared-between: [two, three, eleven, twelve], lasts: *always-on}
  horn-high:
    shared-between: [two, three, eleven, twelve]
    one-more-on: {2: two, 3: three, 11: eleven, 12: twelve}
    lasts: *always-on
  world: {shared-between: [two, three, eleven, twelve, any-seven], lasts: *always-on, also-called: [whirl]}
  c-and-e:
    label: C and E
    also-called: [C&E]
    shared-between: [any-craps, eleven]
    lasts: *always-on

  fire:                                     # on the different points that one shooter makes
    lasts: {made-after: seven out, collects: box number, collects-when: point made, taken-down: never}
    settle:
      - {when: {any: [seven out, it has them all]}, paytable: fire, by: how many it has}
  all-small:
    lasts: {made-after: dice total 7, collects: 2 to 6, taken-down: never}
    when: it has them all
    pays: 30 to 1
    loses-when: dice total 7
  all-tall:
    lasts: {made-after: dice total 7, collects: 8 to 12, taken-down: never}
    when: it has them all
    pays: 30 to 1
    loses-when: dice total 7
  all:
    lasts: {made-after: dice total 7, collects: [2 to 6, 8 to 12], taken-down: never}
    when: it has them all
    pays: 150 to 1
    loses-when: dice total 7

paytables:
  odds: {4: 2 to 1, 5: 3 to 2, 6: 6 to 5, 8: 6 to 5, 9: 3 to 2, 10: 2 to 1}
  laid-odds:
    4: 1 to 2 odds-on
    5: 2 to 3 odds-on
    6: 5 to 6 odds-on
    8: 5 to 6 odds-on
    9: 2 to 3 odds-on
    10: 1 to 2 odds-on
  place: {4: 9 to 5, 5: 7 to 5, 6: 7 to 6, 8: 7 to 6, 9: 7 to 5, 10: 9 to 5}
  place-to-lose:
    4: 5 to 11 odds-on
    5: 5 to 8 odds-on
    6: 4 to 5 odds-on
    8: 4 to 5 odds-on
    9: 5 to 8 odds-on
    10: 5 to 11 odds-on
  hard: {4: 7 to 1, 6: 9 to 1, 8: 9 to 1, 10: 7 to 1}
  # "meant" says that the 2 pays more than the 3 and the 4 on purpose.
  field: {2: 2 to 1, 3: 1 to 1, 4: 1 to 1, 9: 1 to 1, 10: 1 to 1, 11: 1 to 1, 12: $field-12, meant: 2 to 4}
  fire: {4: 25 for 1, 5: 250 for 1, 6: 1000 for 1, otherwise: loses}

wording:
  silent-on: [odds-on-4-and-10, odds-on-5-and-9, odds-on-6-and-8, dont-odds, fire, hop]
  welcome: Two dice, one shooter, and a whole table to cheer with.
  steps:
    - To join in, bet on {pass} when there is no point. The next roll is the come-out roll.
    - On the come-out roll, 7 or 11 wins, and 2, 3 or 12 loses.
    - Any other total becomes the point, and the shooter keeps rolling.
    - While there is a point, you may back your bet with {pass-odds}.
    - If the point comes again before a 7, {pass} pays {pass pays}. If a 7 comes first, it loses.
    - Either way, the next roll is a new come-out roll.
  bets:
    pass: On the come-out roll, 7 or 11 wins, and 2, 3 or 12 loses. After that, it wins if the point
      comes before a 7. It must stay up once there is a point.
    dont-pass: On the come-out roll, 2 or 3 wins, 7 or 11 loses, and on 12 it is returned. After
      that, it wins if a 7 comes before the point.
    come: Make it while there is a point. On the next roll, 7 or 11 wins, and 2, 3 or 12 loses.
      Another total becomes its number, and it must stay up until that wins it or a 7 loses it.
    dont-come: Make it while there is a point. On the next roll, 2 or 3 wins, 7 or 11 loses, and on
      12 it is returned. Another total becomes its number, and it wins if a 7 comes before that.
    put: Choose a number. It wins if that comes before a 7, and cannot be taken down.
    pass-odds: Goes behind {pass} once there is a point, and wins or loses with it.
    come-odds: Goes behind {come} once that has a number, and wins or loses with it. Off on a
      come-out roll.
    put-odds: Goes behind {put}, and wins or loses with it. Off on a come-out roll.
    dont-pass-odds: Goes behind {dont-pass} once there is a point, and wins or loses with it.
    dont-come-odds: Goes behind {dont-come} once that has a number, and wins or loses with it.
    place: Wins each time that your number comes, and loses on a 7. Off on a come-out roll.
    place-to-lose: Wins each time that a 7 comes, and loses on your number.
    buy:
      - Wins each time that your number comes, and loses on a 7. Off on a come-out roll.
      - say: You pay the commission as you bet.
        if-option: commission-due is when bet
    lay: Wins each time that a 7 comes, and loses on your number.
    big: Choose 6 or 8. It wins each time that your number comes, and loses on a 7.
    hard:
      - Choose 4, 6, 8 or 10. It wins if that comes as a pair, and loses if it comes another way or
        on a 7.
      - say: Off on a come-out roll.
        if-option: hardways-on-a-come-out is off
    field: One roll. It wins on the totals listed.
    any-seven: A 7 on the next roll.
    any-craps: A 2, 3 or 12 on the next roll.
    two: A 2 on the next roll.
    three: A 3 on the next roll.
    eleven: An 11 on the next roll.
    twelve: A 12 on the next roll.
    hop: Name both dice for the next roll. A pair has a pay of its own.
    fire: Make it before a new shooter's first roll. It is paid by how many different points that
      shooter makes, and cannot be taken down.
    all-small: Wins if 2, 3, 4, 5 and 6 all come before a 7.
    all-tall: Wins if 8, 9, 10, 11 and 12 all come before a 7.
    all: Wins if each total from 2 to 12 but 7 comes before a 7.
  notes:
    - A bet that is off neither wins nor loses. You may ask the dealer to call it on.
    - Make {all-small}, {all-tall} or {all} before the first roll, or straight after a 7. They
      cannot be taken down.

procedure:                                  # the bets that are not listed follow, as they are above
  order: [field, dont-pass, dont-pass-odds, pass, pass-odds, dont-come, dont-come-odds, come, come-odds]

claims:                                     # one spot speaks for those with the same figures
  - {bet: pass, house-edge: 1.4141%}
  - {bet: pass, per: roll, house-edge: 0.4189%}
  - {bet: come, house-edge: 1.4141%}
  - {bet: dont-pass, house-edge: 1.3636%}
  - {bet: dont-pass, per: bet resolved, house-edge: 1.4026%}
  - {bet: dont-come, house-edge: 1.3636%}
  - {bet: put 4, house-edge: 33.3333%}
  - {bet: put 5, house-edge: 20.0000%}
  - {bet: put 6, house-edge: 9.0909%}
  - {bet: pass-odds, house-edge: 0.0000%}
  - {bet: come-odds, house-edge: 0.0000%}
  - {bet: put-odds, house-edge: 0.0000%}
  - {bet: dont-pass-odds, house-edge: 0.0000%}
  - {bet: dont-come-odds, house-edge: 0.0000%}
  - {bet: place 4, house-edge: 6.6667%}
  - {bet: place 5, house-edge: 4.0000%}
  - {bet: place 6, house-edge: 1.5152%}
  - {bet: place 6, per: roll, house-edge: 0.4630%}
  - {bet: place-to-lose 4, house-edge: 3.0303%}
  - {bet: place-to-lose 5, house-edge: 2.5000%}
  - {bet: place-to-lose 6, house-edge: 1.8182%}
  - {bet: buy 4, house-edge: 1.6667%}
  - {bet: buy 5, house-edge: 2.0000%}
  - {bet: buy 6, house-edge: 2.2727%}
  - {bet: lay 4, house-edge: 1.6667%}
  - {bet: lay 5, house-edge: 2.0000%}
  - {bet: lay 6, house-edge: 2.2727%}
  - {bet: big, house-edge: 9.0909%}
  - {bet: hard 4, house-edge: 11.1111%}
  - {bet: hard 6, house-edge: 9.0909%}
  - {bet: field, house-edge: 2.7778%}
  - {bet: any-seven, house-edge: 16.6667%}
  - {bet: any-craps, house-edge: 11.1111%}
  - {bet: two, house-edge: 13.8889%}
  - {bet: three, house-edge: 11.1111%}
  - {bet: eleven, house-edge: 11.1111%}
  - {bet: twelve, house-edge: 13.8889%}
  - {bet: hop 3-3, house-edge: 13.8889%}
  - {bet: hop 2-3, house-edge: 11.1111%}
  - {bet: horn, house-edge: 12.5000%}
  - {bet: horn-high 2, house-edge: 12.7778%}
  - {bet: horn-high 3, house-edge: 12.2222%}
  - {bet: horn-high 11, house-edge: 12.2222%}
  - {bet: horn-high 12, house-edge: 12.7778%}
  - {bet: world, house-edge: 13.3333%}
  - {bet: c-and-e, house-edge: 11.1111%}
  - {bet: fire, house-edge: 20.7628%}
  - {bet: all-small, house-edge: 18.3029%}
  - {bet: all-tall, house-edge: 18.3029%}
  - {bet: all, house-edge: 20.6087%}
