"""The figures that only a game with bets that last has. Other games never import it."""
