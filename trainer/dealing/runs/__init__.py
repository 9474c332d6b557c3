"""Sets tables for a game whose bets last. It is imported only for such a game."""
