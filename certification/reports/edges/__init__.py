"""The edges of a game with bets that last, on each basis. Other games never import it."""
