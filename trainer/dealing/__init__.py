"""Deals the cases that teach, found from the rules."""
