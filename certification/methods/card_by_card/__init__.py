"""Counts rounds in which hands take card after card: a player's turn, and a draw that repeats.

A hand is a set of cards here, never an order. Every count is of ordered sequences off the top of
the shoe, all of one length, so that every step is a sum of whole numbers. Read it in this order:

card_sets.py      every set of cards that a hand can come to
classes.py        what the rules can tell of each set
sequences.py      the number of sequences in which some cards come first
dealer.py         how the drawing hand ends, once some cards are out of the shoe
finishing.py      bets that look at that hand, and that no move bears on
shape.py          the rounds with a turn that can be counted
shown.py          the dealer's hand in such a round, from the cards that it shows
allowed_moves.py  the moves that the rules allow each of the player's hands
graph.py          every position of the player's, and where each move leads
prices.py         what each way of ending pays
splits.py         a split as a sum over single hands
terms.py          the hands that a way of playing ends with
play.py           best play against the dealer's shown cards, and the count under any play
chart.py          the chart of totals that is made from best play
products.py       multiplying the polynomials that stand for hands
varied.py         two hands together, where their suits bear on their pays
variance.py       how the hands of a split win and lose together
policy.py         best play from real cards
method.py         all of that, as the analyser asks for it
"""
