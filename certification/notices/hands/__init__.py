"""A game's hands as pictures of cards, found from its own ranking and deck."""
