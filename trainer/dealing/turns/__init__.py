"""The cases that teach a game with a turn. `stacking/`, beside this folder, deals them.

money_cases.py    the ways in which moves and totals settle the turn's bet
offer_cases.py    the ways in which an offered bet is settled
move_cases.py     the hands on which a player may ask for a move
moments.py        the points of a dealt round at which that can be asked
lone_hands.py     one hand by itself, to be totalled
awkward_cases.py  pays with a fraction, on stakes that do not divide
hand_tests.py     the tests of a hand that these share
"""
