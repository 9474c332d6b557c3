"""Counts a bet that lasts from roll to roll, as an absorbing chain. Other games never import it.

- `absorbing.py` solves any chain, and knows nothing of bets.
- `table.py` says on which rolls a condition holds, and how the table's marks change.
- `steps.py` says what one roll does to one bet.
- `together.py` says what one roll does to a bet and the one behind it.
- `method.py` finds when a bet is made, and joins those steps into chains.

A set of rolls is an integer with one bit for each ordered roll, so that a condition is judged for
all the rolls at once.
"""
