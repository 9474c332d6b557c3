extends: craps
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

wording:
  silent-on: [odds-on-2-and-12, odds-on-3-and-11, odds-on-4-and-10, odds-on-5-and-9,
    odds-on-6-and-8, hop]
  welcome: Two dice, one shooter, and no way for the {pass} bet to lose on the come-out roll.
  steps:
    - To join in, bet on {pass} when there is no point. The next roll is the come-out roll.
    - On the come-out roll, a 7 wins.
    - Any other total becomes the point, and the shooter keeps rolling.
    - While there is a point, you may back your bet with {pass-odds}.
    - If the point comes again before a 7, {pass} pays {pass pays}. If a 7 comes first, it loses.
    - Either way, the next roll is a new come-out roll.
  bets:
    pass: On the come-out roll, a 7 wins. After that, it wins if the point comes before a 7. It must
      stay up once there is a point.
    come: Make it while there is a point. On the next roll, a 7 wins. Another total becomes its
      number, and it must stay up until that wins it or a 7 loses it.
    put: Choose a number. It wins if that comes before a 7, and cannot be taken down.
    pass-odds: Goes behind {pass} once there is a point, and wins or loses with it.
    come-odds: Goes behind {come} once that has a number, and wins or loses with it. Off on a
      come-out roll.
    put-odds: Goes behind {put}, and wins or loses with it. Off on a come-out roll.
    place: Wins each time that your number comes, and loses on a 7. Off on a come-out roll.
    buy:
      - Wins each time that your number comes, and loses on a 7. Off on a come-out roll.
      - say: You pay the commission as you bet.
        if-option: commission-due is when bet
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
    all-small: Wins if 2, 3, 4, 5 and 6 all come before a 7.
    all-tall: Wins if 8, 9, 10, 11 and 12 all come before a 7.
    all: Wins if each total from 2 to 12 but 7 comes before a 7.
  notes:
    - A bet that is off neither wins nor loses. You may ask the dealer to call it on.
    - Make {all-small}, {all-tall} or {all} before the first roll, or straight after a 7. They
      cannot be taken down.

claims:
  - {bet: pass, house-edge: 5.3824%}
  - {bet: come, house-edge: 5.3824%}
  - {bet: put 2, house-edge: 71.4286%}
  - {bet: put 3, house-edge: 50.0000%}
  - {bet: put 4, house-edge: 33.3333%}
  - {bet: put 5, house-edge: 20.0000%}
  - {bet: put 6, house-edge: 9.0909%}
  - {bet: pass-odds, house-edge: 0.0000%}
  - {bet: come-odds, house-edge: 0.0000%}
  - {bet: put-odds, house-edge: 0.0000%}
  - {bet: place 2, house-edge: 7.1429%}
  - {bet: place 3, house-edge: 6.2500%}
  - {bet: place 4, house-edge: 6.6667%}
  - {bet: place 5, house-edge: 4.0000%}
  - {bet: place 6, house-edge: 1.5152%}
  - {bet: place 6, per: roll, house-edge: 0.4630%}
  - {bet: buy 2, house-edge: 0.7143%}
  - {bet: buy 3, house-edge: 1.2500%}
  - {bet: buy 4, house-edge: 1.6667%}
  - {bet: buy 5, house-edge: 2.0000%}
  - {bet: buy 6, house-edge: 2.2727%}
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
  - {bet: all-small, house-edge: 18.3029%}
  - {bet: all-tall, house-edge: 18.3029%}
  - {bet: all, house-edge: 20.6087%}
