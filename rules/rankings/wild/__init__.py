"""Wild cards in a ranking by pattern. Only a game that has them imports this."""
