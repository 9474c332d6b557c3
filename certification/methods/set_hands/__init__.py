"""Counts a bet on two hands that are each set in a high part and a low part.

Seven cards against seven make over 8,000,000,000,000,000 deals, and none of them is ever listed.

shape.py      what a round must be like to be counted so
kinds.py      the few kinds of hand that can be set differently
splits.py     the strengths of both parts, for each way to set each kind
house_way.py  the split that the house way takes for each kind
rivals.py     the dealer's kinds, grouped by what the rules ask of them
tables.py     all of those together
corners.py    the pairs of strengths at which the dealer's hands must be counted
sweeps.py     those counts, for every hand of the player's
method.py     best play and the totals, from the counts
real_hands.py the kind of some real cards
policy.py     best play for real cards
one_hand.py   what each setting of one real hand is worth, counted directly

`one_hand_method.py` offers that last as a method, for advice.

The loops are in `compiled/set_sweeps.py` and `compiled/set_classes.py`.
"""
