"""The checks that only a game with bets that last needs. Other games never import it."""
