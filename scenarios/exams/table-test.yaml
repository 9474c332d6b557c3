format: 1
name: Table test
skills:
  hand: 3
  winner: 3
  odds: 4
  settle: 12
  settle-table: 1
  procedure: 2
minutes: 20
pass-mark: 92%
fails-outright: [push-paid, hands-reversed]
level: 3
