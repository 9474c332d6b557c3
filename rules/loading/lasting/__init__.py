"""Reads what lasts between rolls or spins. It is imported only for a game that has some."""
