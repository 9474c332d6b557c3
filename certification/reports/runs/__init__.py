"""What is printed for a game whose bets last from one roll or spin to the next."""
