"""The `wording` that a game's files give, and whether a variant has left it true.

`pieces.py` finds each piece and the file that wrote it. `blanks.py` reads the blanks in it, and
`filling.py` fills them from the rules. `grounds.py` works out which rules a piece rests on, with
the help of `own_words.py`, and `changes.py` looks for a change in any of those. `judging.py` puts
these together for one piece, and `review.py` finds what a house should be warned of.
"""
