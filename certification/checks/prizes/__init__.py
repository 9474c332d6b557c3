"""Checks of a game that has prizes, a meter or envy.

warnings.py      terms that a house is unlikely to mean, found without a count
break_even.py    where the meter, envy or the long run gives the players the edge
near_misses.py   what a false claim would have been true of
"""
