"""The ways of counting for bets that no choice bears on, which need only one pass."""
