"""The mistakes that are made with bets that last. They are imported only for such a game."""
