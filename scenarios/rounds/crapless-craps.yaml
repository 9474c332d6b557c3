# Runs of rolls at crapless craps, where every total but 7 is a point.
format: 1
game: crapless-craps
rounds:
  - name: A first 7 wins
    events: pass=10; roll 3 4
    net: 10
  - name: A first 12 is a point
    events: pass=10; roll 6 6
    standing: {pass: 10}
    net: 0
  - name: A first 11 is a point, and loses to a 7
    events: pass=10; roll 5 6; roll 3 4
    net: -10
  - name: A come bet moves to the 2
    events: roll 2 2; come=10; roll 1 1
    standing: {come 2: 10}
    net: 0
  - name: Every bet on the 2 wins
    events:
      - pass=10; roll 1 1; pass-odds=10; come=10; roll 1 1
      - come-odds 2=10; put 2=10; put-odds 2=10; place 2=10; buy 2=20
      - on come-odds 2; on put-odds 2; on place 2; on buy 2; roll 1 1
    pays: {pass-odds: 60, come-odds 2: 60, put-odds 2: 60, place 2: 55, buy 2: 119}
    standing: {place 2: 10, buy 2: 20}
    net: 384
  - name: Every bet on the 3 wins
    events:
      - pass=10; roll 1 2; pass-odds=20; come=10; roll 1 2
      - come-odds 3=20; put 3=10; put-odds 3=20; place 3=12; buy 3=20
      - on come-odds 3; on put-odds 3; on place 3; on buy 3; roll 1 2
    pays: {pass-odds: 60, come-odds 3: 60, put-odds 3: 60, place 3: 33, buy 3: 59}
    standing: {place 3: 12, buy 3: 20}
    net: 302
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
  - name: Every bet on the 11 wins
    events:
      - pass=10; roll 5 6; pass-odds=20; come=10; roll 5 6
      - come-odds 11=20; put 11=10; put-odds 11=20; place 11=12; buy 11=20
      - on come-odds 11; on put-odds 11; on place 11; on buy 11; roll 5 6
    pays: {pass-odds: 60, come-odds 11: 60, put-odds 11: 60, place 11: 33, buy 11: 59}
    standing: {place 11: 12, buy 11: 20}
    net: 302
  - name: Every bet on the 12 wins
    events:
      - pass=10; roll 6 6; pass-odds=10; come=10; roll 6 6
      - come-odds 12=10; put 12=10; put-odds 12=10; place 12=10; buy 12=20
      - on come-odds 12; on put-odds 12; on place 12; on buy 12; roll 6 6
    pays: {pass-odds: 60, come-odds 12: 60, put-odds 12: 60, place 12: 55, buy 12: 119}
    standing: {place 12: 10, buy 12: 20}
    net: 384
  - name: Each hardway wins once
    events: hard 4=1; hard 6=1; hard 8=1; hard 10=1; roll 2 2; roll 3 3; roll 4 4; roll 5 5
    net: 32
  - name: The Field on each of its totals
    events:
      - field=5; roll 1 1; field=5; roll 1 2; field=5; roll 1 3
      - field=5; roll 4 5; field=5; roll 4 6; field=5; roll 5 6; field=5; roll 6 6
    net: 50
