format: 1
name: Short table test
skills: {odds: 2, payout: 4}
minutes: 10
pass-mark: 80%
fails-outright: [push-paid]
level: 2
