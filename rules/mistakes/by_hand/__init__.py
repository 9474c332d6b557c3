"""Mistakes on the bet of a turn, which is settled once for each of the player's hands.

mispaid.py        slips in paying a hand that was read rightly
misjudged.py      slips about the cards, or about the rule that settles a hand
seat.py           what slips come to over a whole seat
"""
