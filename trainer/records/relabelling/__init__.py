"""Reads the rows of version 1 of the records, whose keys hold labels in place of names.

Version 1 stored "Pair Plus: flush" where later versions store "pair-plus: flush", and it did not
store the labels themselves. Its exports can be merged in at any time, and merging twice must add
nothing, so its rows are never rewritten. They are translated whenever they are read.

For example, a house once labelled its bets Opener and Stay, and no file says so any more. One
sitting stored "Opener: a fold", "Opener: tie" and "Stay: tie".

1. `readings` matches each row to the game's keys, whatever its labels. "Opener: a fold" can only
   be "ante: a fold". Each tie may be "ante: tie" or "play: tie".
2. `evidence` finds each label's candidates, which are the bets that fit all of its rows. Opener
   has only ante. Stay has ante and play.
3. `meanings` settles what it can from those, and from the `labellings` that the game is known to
   have had. Opener is ante. Stay was used in the same sitting, so it is another bet: play.
4. `translation` gives each row the reading that agrees: "Stay: tie" is "play: tie". Had Stay not
   been settled, its row would have stayed a topic of its own.
"""
