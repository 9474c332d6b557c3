"""Builds a hand for a purpose, where cards may be wild or a hand must be very rare.

sketch.py   a hand that is put together a few cards at a time
hands.py    a hand that passes a test, such as a line of a paytable
jokers.py   the hands in which a joker is easy to misread
"""
