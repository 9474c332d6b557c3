"""Reads a round as people type it.

rounds.py         cards and stakes
choices.py        the choices at decisions
move_names.py     the names and amounts of moves and offers
moves.py          gives each of those to the offer or the hand that it is for
move_readings.py  allows for a "stand" too many or too few
"""
