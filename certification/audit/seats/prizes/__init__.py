"""Prizes, the meter and envy in a log. Only a game that has any of them imports this."""
