# Runs of rolls at craps. Each net is what has been won and lost: stakes that are up are not in it.
format: 1
game: craps
rounds:
  # What dealers practise.
  - name: A proper bet on the 6
    events: roll 1 3; place 6=30; roll 2 4
    standing: {place 6: 30}
    net: 35
  - name: An improper bet on the 6 is rounded down
    events: roll 1 3; place 6=25; roll 2 4
    net: 29
  - name: The 5 is paid 7 to 5
    events: roll 1 3; place 5=35; roll 2 3
    net: 49
  - name: The 6 is pressed a unit
    events: roll 1 3; place 6=12; roll 2 4; place 6=18
    standing: {place 6: 18}
    net: 14
  - name: A buy bet's commission is on the stake
    events: roll 2 4; buy 4=25; roll 1 3
    net: 49
  - name: A lay bet's commission is on the win
    events: lay 4=40; roll 3 4
    standing: {lay 4: 40}
    net: 19
  - name: Full odds on the 6
    events: pass=10; roll 3 3; pass-odds=50; place 8=12; off place 8; roll 2 4
    standing: {place 8: 12}
    net: 70
  - name: Odd odds on the 5 are rounded down
    events: pass=10; roll 2 3; pass-odds=15; roll 1 4
    pays: {pass: 10, pass-odds: 22}
    net: 32
  - name: A 7 on the come-out takes a come bet and hands back its odds
    events: roll 2 4; come=10; roll 2 3; come-odds 5=40; roll 2 4; roll 3 4
    standing: {}
    net: -10
  - name: Its number on the come-out pays a come bet and hands back its odds
    events: roll 2 4; come=10; roll 2 3; come-odds 5=40; roll 2 4; roll 2 3
    standing: {}
    net: 10
  - name: A bet waiting in the come wins at a seven-out
    events: pass=5; roll 2 4; come=10; roll 3 4
    pays: {pass: -5, come: 10}
    net: 5
  - name: Don't Pass pushes on a first 12
    events: dont-pass=10; roll 6 6
    standing: {}
    net: 0
  - name: The horn on a 12
    events: horn=20; roll 6 6
    standing: {horn: 20}
    net: 135
  - name: The world on a 2
    events: world=25; roll 1 1
    standing: {world: 25}
    net: 130
  - name: The world on a 7
    events: world=25; roll 3 4
    standing: {world: 25}
    net: 0
  - name: C and E on craps
    events: c-and-e=10; roll 1 2
    standing: {c-and-e: 10}
    net: 30
  - name: C and E on 11
    events: c-and-e=10; roll 5 6
    standing: {c-and-e: 10}
    net: 70

  # Each number, from both sides. The flat bets win $10 each.
  - name: Every bet on the 4 wins
    events:
      - pass=10; roll 1 3; pass-odds=30; come=10; roll 1 3
      - come-odds 4=30; put 4=10; put-odds 4=30; place 4=10; buy 4=20
      - on come-odds 4; on put-odds 4; on place 4; on buy 4; roll 1 3
    pays: {pass-odds: 60, come-odds 4: 60, put-odds 4: 60, place 4: 18, buy 4: 39}
    standing: {place 4: 10, buy 4: 20}
    net: 267
  - name: Every bet on the 5 wins
    events:
      - pass=10; roll 2 3; pass-odds=40; come=10; roll 2 3
      - come-odds 5=40; put 5=10; put-odds 5=40; place 5=10; buy 5=20
      - on come-odds 5; on put-odds 5; on place 5; on buy 5; roll 2 3
    pays: {pass-odds: 60, come-odds 5: 60, put-odds 5: 60, place 5: 14, buy 5: 29}
    standing: {place 5: 10, buy 5: 20}
    net: 253
  - name: Every bet on the 6 wins
    events:
      - pass=10; roll 2 4; pass-odds=50; come=10; roll 2 4
      - come-odds 6=50; put 6=10; put-odds 6=50; place 6=12; buy 6=20
      - on come-odds 6; on put-odds 6; on place 6; on buy 6; roll 2 4
    pays: {pass-odds: 60, come-odds 6: 60, put-odds 6: 60, place 6: 14, buy 6: 23}
    standing: {place 6: 12, buy 6: 20}
    net: 247
  - name: Every bet on the 8 wins
    events:
      - pass=10; roll 3 5; pass-odds=50; come=10; roll 3 5
      - come-odds 8=50; put 8=10; put-odds 8=50; place 8=12; buy 8=20
      - on come-odds 8; on put-odds 8; on place 8; on buy 8; roll 3 5
    pays: {pass-odds: 60, come-odds 8: 60, put-odds 8: 60, place 8: 14, buy 8: 23}
    standing: {place 8: 12, buy 8: 20}
    net: 247
  - name: Every bet on the 9 wins
    events:
      - pass=10; roll 4 5; pass-odds=40; come=10; roll 4 5
      - come-odds 9=40; put 9=10; put-odds 9=40; place 9=10; buy 9=20
      - on come-odds 9; on put-odds 9; on place 9; on buy 9; roll 4 5
    pays: {pass-odds: 60, come-odds 9: 60, put-odds 9: 60, place 9: 14, buy 9: 29}
    standing: {place 9: 10, buy 9: 20}
    net: 253
  - name: Every bet on the 10 wins
    events:
      - pass=10; roll 4 6; pass-odds=30; come=10; roll 4 6
      - come-odds 10=30; put 10=10; put-odds 10=30; place 10=10; buy 10=20
      - on come-odds 10; on put-odds 10; on place 10; on buy 10; roll 4 6
    pays: {pass-odds: 60, come-odds 10: 60, put-odds 10: 60, place 10: 18, buy 10: 39}
    standing: {place 10: 10, buy 10: 20}
    net: 267
  - name: Every bet against the 4 wins
    events:
      - roll 4 6; dont-come=10; roll 1 3; dont-come-odds 4=60; roll 3 4
      - dont-pass=10; roll 1 3; dont-pass-odds=60; place-to-lose 4=11; lay 4=40; roll 3 4
    pays: {dont-come-odds 4: 30, dont-pass-odds: 30, place-to-lose 4: 5, lay 4: 19}
    standing: {place-to-lose 4: 11, lay 4: 40}
    net: 104
  - name: Every bet against the 5 wins
    events:
      - roll 4 5; dont-come=10; roll 2 3; dont-come-odds 5=60; roll 3 4
      - dont-pass=10; roll 2 3; dont-pass-odds=60; place-to-lose 5=8; lay 5=30; roll 3 4
    pays: {dont-come-odds 5: 40, dont-pass-odds: 40, place-to-lose 5: 5, lay 5: 19}
    standing: {place-to-lose 5: 8, lay 5: 30}
    net: 124
  - name: Every bet against the 6 wins
    events:
      - roll 3 5; dont-come=10; roll 2 4; dont-come-odds 6=60; roll 3 4
      - dont-pass=10; roll 2 4; dont-pass-odds=60; place-to-lose 6=5; lay 6=24; roll 3 4
    pays: {dont-come-odds 6: 50, dont-pass-odds: 50, place-to-lose 6: 4, lay 6: 19}
    standing: {place-to-lose 6: 5, lay 6: 24}
    net: 143
  - name: Every bet against the 8 wins
    events:
      - roll 2 4; dont-come=10; roll 3 5; dont-come-odds 8=60; roll 3 4
      - dont-pass=10; roll 3 5; dont-pass-odds=60; place-to-lose 8=5; lay 8=24; roll 3 4
    pays: {dont-come-odds 8: 50, dont-pass-odds: 50, place-to-lose 8: 4, lay 8: 19}
    standing: {place-to-lose 8: 5, lay 8: 24}
    net: 143
  - name: Every bet against the 9 wins
    events:
      - roll 2 3; dont-come=10; roll 4 5; dont-come-odds 9=60; roll 3 4
      - dont-pass=10; roll 4 5; dont-pass-odds=60; place-to-lose 9=8; lay 9=30; roll 3 4
    pays: {dont-come-odds 9: 40, dont-pass-odds: 40, place-to-lose 9: 5, lay 9: 19}
    standing: {place-to-lose 9: 8, lay 9: 30}
    net: 124
  - name: Every bet against the 10 wins
    events:
      - roll 1 3; dont-come=10; roll 4 6; dont-come-odds 10=60; roll 3 4
      - dont-pass=10; roll 4 6; dont-pass-odds=60; place-to-lose 10=11; lay 10=40; roll 3 4
    pays: {dont-come-odds 10: 30, dont-pass-odds: 30, place-to-lose 10: 5, lay 10: 19}
    standing: {place-to-lose 10: 11, lay 10: 40}
    net: 104

  # The line and the come.
  - name: A natural on the come-out
    events: pass=10; dont-pass=5; roll 5 6
    pays: {pass: 10, dont-pass: -5}
    net: 5
  - name: Craps on the come-out
    events: pass=10; dont-pass=5; roll 1 2
    pays: {pass: -10, dont-pass: 5}
    net: -5
  - name: Craps and 11 do nothing once there is a point
    events: pass=10; dont-pass=5; roll 2 2; roll 1 1; roll 5 6; roll 6 6
    standing: {pass: 10, dont-pass: 5}
    net: 0
  - name: The point takes the Don't Pass and its odds
    events: dont-pass=10; roll 2 2; dont-pass-odds=20; roll 1 3
    standing: {}
    net: -30
  - name: A seven-out takes the line, the odds and the numbers
    events:
      - pass=10; roll 2 2; pass-odds=20; put 5=5; put-odds 5=6
      - place 6=12; buy 10=20; big 8=5; hard 6=2; roll 3 4
    standing: {}
    net: -80
  - name: Odds that are called off are handed back at a seven-out
    events: pass=10; roll 2 2; pass-odds=20; off pass-odds; roll 3 4
    standing: {}
    net: -10
  - name: A come bet loses to craps, and Don't Come wins
    events: roll 2 2; come=10; dont-come=5; roll 1 1
    pays: {come: -10, dont-come: 5}
    net: -5
  - name: A first 12 takes a come bet, and Don't Come pushes
    events: roll 2 2; come=10; dont-come=5; roll 6 6
    standing: {}
    net: -10
  - name: A first 11 takes Don't Come
    events: roll 2 2; dont-come=5; roll 5 6
    net: -5
  - name: One come bet is paid as the next moves to its number
    events: roll 2 2; come=10; roll 4 5; come=15; roll 3 6
    standing: {come 9: 15}
    net: 10
  - name: Laid odds work on the come-out
    events: roll 2 2; dont-come=10; roll 4 5; dont-come-odds 9=30; roll 2 2; roll 4 5
    standing: {}
    net: -40
  - name: A Don't bet comes down with its odds
    events: dont-pass=10; roll 2 2; dont-pass-odds=20; dont-pass=0; roll 2 2
    standing: {}
    net: 0

  # The numbers and the centre.
  - name: Place and buy bets are off on the come-out
    events: place 6=12; buy 4=20; roll 3 4; roll 3 3
    standing: {place 6: 12, buy 4: 20}
    net: 0
  - name: The number takes the bets against it
    events: lay 4=40; place-to-lose 4=11; roll 2 2
    standing: {}
    net: -51
  - name: The least commission is a dollar
    events: roll 2 4; buy 10=10; roll 4 6
    net: 19
  - name: Big 6 works on the come-out
    events: big 6=10; roll 1 5
    standing: {big 6: 10}
    net: 10
  - name: Hard 4 wins and stays up
    events: hard 4=5; roll 2 2
    standing: {hard 4: 5}
    net: 35
  - name: Hard 6 wins and stays up
    events: hard 6=5; roll 3 3
    standing: {hard 6: 5}
    net: 45
  - name: Hard 8 wins and stays up
    events: hard 8=5; roll 4 4
    standing: {hard 8: 5}
    net: 45
  - name: Hard 10 wins and stays up
    events: hard 10=5; roll 5 5
    standing: {hard 10: 5}
    net: 35
  - name: A hardway loses the easy way
    events: hard 8=5; roll 2 6
    standing: {}
    net: -5
  - name: The Field on 2
    events: field=5; roll 1 1
    net: 10
  - name: The Field on 3
    events: field=5; roll 1 2
    net: 5
  - name: The Field on 4
    events: field=5; roll 1 3
    net: 5
  - name: The Field on 9
    events: field=5; roll 4 5
    net: 5
  - name: The Field on 10
    events: field=5; roll 4 6
    net: 5
  - name: The Field on 11
    events: field=5; roll 5 6
    net: 5
  - name: The Field on 12
    events: field=5; roll 6 6
    net: 15
  - name: The Field on 8
    events: field=5; roll 3 5
    net: -5
  - name: The bets on a 2
    events: two=1; three=1; any-craps=1; any-seven=1; hop 1-1=1; roll 1 1
    pays: {two: 30, any-craps: 7, hop 1-1: 30}
    standing: {}
    net: 65
  - name: The bets on a 3
    events: three=1; eleven=1; twelve=1; hop 1-2=1; roll 2 1
    pays: {three: 15, hop 1-2: 15}
    net: 28
  - name: The bets on 7, 11 and 12
    events: any-seven=1; any-craps=1; two=1; hop 1-6=1; roll 3 4; eleven=1; roll 5 6; twelve=1; roll 6 6
    net: 46
  - name: Horn high on its own number
    events: horn-high 11=5; roll 5 6
    standing: {horn-high 11: 5}
    net: 27
  - name: Horn high on another
    events: horn-high 11=5; roll 1 1
    net: 26
  - name: The horn loses
    events: horn=20; roll 3 4
    standing: {}
    net: -20

  # The bets that collect.
  - name: Fire counts a point once
    events:
      - fire=1
      - roll 1 3; roll 1 3; roll 2 3; roll 2 3; roll 2 4; roll 2 4; roll 2 4; roll 2 4
      - roll 2 2; roll 3 4
    net: -1
  - name: Fire on four points, past a 7 on the come-out
    events:
      - fire=1
      - roll 1 3; roll 1 3; roll 2 3; roll 2 3
      - roll 3 4
      - roll 2 4; roll 2 4; roll 3 5; roll 3 5
      - roll 2 2; roll 3 4
    net: 24
  - name: Fire on five points
    events:
      - fire=1
      - roll 1 3; roll 1 3; roll 2 3; roll 2 3; roll 2 4; roll 2 4
      - roll 3 5; roll 3 5; roll 4 5; roll 4 5
      - roll 2 2; roll 3 4
    net: 249
  - name: Fire is paid at the sixth point
    events:
      - fire=1
      - roll 1 3; roll 1 3; roll 2 3; roll 2 3; roll 2 4; roll 2 4
      - roll 3 5; roll 3 5; roll 4 5; roll 4 5; roll 4 6; roll 4 6
    standing: {}
    net: 999
  - name: All Small wins, and a 7 takes the others
    events:
      - all-small=1; all-tall=1; all=1
      - roll 1 1; roll 1 2; roll 1 3; roll 2 3; roll 2 4
      - roll 3 4
    net: 28
  - name: Every number comes
    events:
      - all-small=1; all-tall=1; all=1
      - roll 1 1; roll 1 2; roll 1 3; roll 2 3; roll 2 4
      - roll 3 5; roll 4 5; roll 4 6; roll 5 6; roll 6 6
    pays: {all-small: 30, all-tall: 30, all: 150}
    net: 210
  - name: A 7 on the come-out takes All Small
    events: all-small=5; roll 1 1; roll 3 4
    net: -5
