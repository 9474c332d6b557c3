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
caps.py           the caps on a hand and on the table

Those are driven in two ways:

settle.py         by a round that someone gives, which checks.py holds to the rules
                  (unfinished.py says when the dealer need not have drawn)
dealing.py        by random cards and a chooser

table/ adds what turns on the other seats, once each has been settled alone.

until/ holds a given round to a step that goes on until something comes.

setting/ sets hands in two parts, by choice or the house way.

runs/ settles roll after roll with those same files, for bets that stay up.

The rest decide nothing about a round:

typed/            reads cards, stakes and choices as people type them
lone_hand.py      names one hand outside any round
outcomes.py       files a settled round under one of the analyser's outcomes
"""
