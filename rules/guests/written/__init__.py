"""The `wording` that a game's files give, and whether a variant has left it true.

`pieces.py` finds each piece and the file that wrote it. `blanks.py` reads the blanks in it, and
`filling.py` fills them from the rules. `topics.py` works out what a piece can be speaking of, with
the help of `typed.py`, and `changes.py` looks for a change in any of that. `judging.py` puts
these together for one piece, and `review.py` finds odds that were typed in.
"""
