"""What the caps on a hand and on the table do to a seat's edge, and to the house's worst round.

winnings.py      how much one seat wins, from the joint count of its bets or from each bet's own
table_cut.py     a ceiling on what the table's cap takes from seats that hold their own cards
seat_edges.py    the edge of a seat, alone and at a full table, exactly or between bounds
worst_round.py   the most that a seat and a full table can win
"""
