"""Words for hands that are set in parts. Only a game that has them imports this.

rules.py       the parts, fouls, the showdown and the steps
house_way.py   each line of a house way
reasons.py     how one round's hands were set, and what came of it
"""
