"""Checks of a game that has prizes, a meter or envy."""
