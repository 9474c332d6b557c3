"""The referee: runs one seat's round as the rules are written, and settles its bets."""
