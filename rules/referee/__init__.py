"""The referee: runs one seat's round as the rules are written, and settles its bets.

It shares no logic with the analyser for ranking a hand or choosing a rule. Read it in this order:

state.py          what is known of a round, and what it waits for
walk.py           the steps of the round, one after another
wagers.py         the bets that are made, and what choices do to them
priced_rules.py   what each of a bet's rules would pay on its stake
boxes.py          the player's hands in a turn, and what moves do to them
moves.py          the moves that a hand may make
hands.py          the value of each hand
conditions.py     whether a condition holds
paying.py         the rule that settles each bet, and what it pays
bet_result.py     the result of one bet
settlement.py     the result of the round

Those are driven in two ways:

settle.py         by a round that someone gives, which checks.py holds to the rules
                  (unfinished.py says when the dealer need not have drawn)
dealing.py        by random cards and a chooser

The rest decide nothing about a round:

typed_rounds.py   reads cards and stakes as people type them
typed_choices.py  reads choices as people type them
move_names.py     reads the names and amounts of moves and offers
typed_moves.py    gives each of those to the offer or the hand that it is for
move_readings.py  allows for a "stand" too many or too few
lone_hand.py      names one hand outside any round
outcomes.py       files a settled round under one of the analyser's outcomes
"""
