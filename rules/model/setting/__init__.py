"""Hands that are set in two parts, as data. Only a game that has such hands imports this.

parts.py       the two parts, and the choice that says which cards go low
house_way.py   the lines by which the house sets a hand
split.py       one hand as it has been set
"""
