"""What lasts from one roll or spin to the next: the table's marks, and bets that stay up.

One round is still one roll, and a spin counts as a roll whose total is its number. A run begins
with no mark set. Each roll then does these things, in this order. Every condition is asked of the
marks as they were before the roll.

1. A bet that is off is passed over in steps 2 to 4 and 6.
2. A bet that is not in prison goes there if `Lasting.imprisoned_when` holds, and is passed over in
   the steps that follow.
3. A bet that collects takes the total, if `Collects` allows.
4. The first of the bet's rules that fits settles it. If none fits, a bet that lasts stays as it
   is. A settled bet comes down, unless it won and `Lasting.stays_up`.
5. A bet that is behind one that has come down is handed back, if it is still up. That is a push.
6. A bet that `Lasting.moves`, has no number and was not settled goes to the spot of the total, if
   it has such a spot. It joins any stake of the same bet that is still there.
7. Each mark takes the first of its changes that fits.

This is data alone. The referee and the analyser each follow these steps with code of their own.
"""
