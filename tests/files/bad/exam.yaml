# 5:18: Did you mean "hand"?
# 6:10: is not a time
# 7:12: from 0% to 100%
# 8:17: Did you mean "push-paid"?
skills: [payout, hnd]
minutes: 0
pass-mark: 120%
fails-outright: push-payed
