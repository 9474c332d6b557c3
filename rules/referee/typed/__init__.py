"""Reads a round as people type it.

pairs.py          cards and stakes
rounds.py         those together, as a round
meters.py         what a meter shows
choices.py        the choices at decisions
move_names.py     the names and amounts of moves and offers
moves.py          gives each of those to the offer or the hand that it is for
move_readings.py  allows for a "stand" too many or too few
"""
