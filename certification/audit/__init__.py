"""Settles a log of dealt hands again, and compares its return with the theory."""
