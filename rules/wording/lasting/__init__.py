"""A table's marks, and bets that last, in words."""
