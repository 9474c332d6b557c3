"""Questions on hands that are set in parts. Only a game that has them imports this.

house_way.py   set this hand the house way
reading.py     a part of a hand, as a dealer types it
fouls.py       is this setting foul?
results.py     win, lose or push
parts.py       the parts as they lie on the table
topics.py      the topics of the three questions
changes.py     those of a house way that has changed
"""
