"""Hands that are set in two parts. Only a game that has them imports this.

splits.py      every way to set some cards, and which of them are foul
house_way.py   the way in which the house sets them
table.py       how each hand of a round was set, and the conditions on its parts
typed.py       the player's setting, as people type it
stated.py      the low hands that a scenario expects
"""
