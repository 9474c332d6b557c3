"""The referee: runs one seat's round as the rules are written, and settles its bets.

It shares no logic with the analyser, so their agreement means something. To read it, take:

state.py       what is known of a round, and what it waits for
walk.py        the steps of the round, one after another
wagers.py      the bets that are made, and what choices do to them
hands.py       the value of each hand
conditions.py  whether a condition holds
paying.py      the rule that settles each bet, and what it pays
settle.py      all of those, for a round that someone gives
"""
