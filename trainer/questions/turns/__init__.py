"""The questions that come with a turn, and with hands that draw until they are done.

totals.py        what a hand comes to, at its end or card by card
drawing.py       whether the dealer takes another card
draw_topics.py   the hands on which that is asked
moves.py         whether a move is allowed, or is free
offers.py        when a bet is offered, for how much, and whether it equals even money
handing_back.py  what goes back to a player who gives a hand up
table.py         a full table, at which busts are taken during play
"""
