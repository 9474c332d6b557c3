"""The `bets` section."""
