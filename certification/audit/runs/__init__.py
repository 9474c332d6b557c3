"""The audit of a log whose bets stay up from one roll or spin to the next."""
