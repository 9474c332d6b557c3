"""The referee of a run of rolls or spins. `rules.model.lasting` says what one roll does.

A `Table` is never changed: each event gives a new one. Read it in this order:

table.py      the marks, and the bets that are standing
memory.py     how a condition learns what earlier rolls have left
staking.py    making, changing, taking down and calling a bet, and when that is refused
pricing.py    the commission that is due as a bet is made, and which stakes are proper
rolling.py    what a roll does to each bet, and to the marks
run.py        events, one after another

The rest decide nothing:

reasons.py    what a roll did, in words
refusals.py   why an event is refused, in words
typed.py      reads events as people type them
"""
