"""Sentences for a guest that are made from the rules alone, and so are true of any game.

Start at `text.py`, which puts the steps in order: `opening.py`, then `dealing.py`, `choices.py`,
`turns.py` and `runs.py`, and last `results.py`, with `showdown.py` and `turn_results.py`.
`bets.py` has the words beside each bet's pays. They all draw on `names.py` and `hands.py` for
nouns, `clauses.py` for a condition, and `fates.py` for what becomes of a bet. `overlaps.py` finds
the rules whose order need not be told.
"""

from rules.guests.made.text import made_text

__all__ = ["made_text"]
