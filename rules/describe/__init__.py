"""A game's rules in plain words, generated from the game itself."""
