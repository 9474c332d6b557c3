"""Grading hands with wild cards. Only a game that has them, or a long special, imports this."""
