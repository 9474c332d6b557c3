"""The loops that NumPy cannot run, compiled by Numba. Only the largest rounds import them.

`classes` merges sets of cards by their suits, for the stud and board methods. `stud` counts a seen
hand against a large hidden one. `board_passes` counts two holdings that share a board, with the
help of `holdings`, `rivals` and `board_parts`. In all of those a card is its place in the game's
own deck, which may have fewer than 52 cards. `deck[card]` is the card as the rest of the analyser
numbers it.

`set_sweeps` and then `set_classes` count hands that are set in parts, with the help of `set_tables`
and `set_slots`. `compiling` and `runner` compile and run them all.
"""
