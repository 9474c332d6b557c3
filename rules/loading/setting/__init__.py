"""Loads hands that are set in parts. Only a game that has them imports this.

parts.py       the `setting` section, with the showdown on its parts
steps.py       the `set` steps, and what a round and its bets must keep to
house_way.py   the `house-way` section: its lines and their order
holdings.py    the words of a line's `holding` and `with`
picks.py       the words of a line's `low`
"""
