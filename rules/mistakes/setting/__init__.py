"""Mistakes with hands that are set in parts. Only a game that has them imports this.

judging.py   comparing two hands that have been set
missets.py   setting a hand otherwise than the house does
"""
