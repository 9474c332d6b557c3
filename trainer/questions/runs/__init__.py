"""Questions on what a roll does to bets that last. They are imported only for such a game."""
