"""Dealing for a game whose hands are set in parts. No other game imports this.

lines.py     a hand for any line of the house way
fouls.py     settings that are foul, or look it
players.py   how players set their hands
cases.py     the ways in which two set hands compare
best_lines.py  hands that a side bet pays by a lesser line
rounds.py    the cards of a whole round
changes.py   the hands that a changed house way sets differently
"""
