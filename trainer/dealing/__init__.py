"""Finds from the rules the cases that a dealer must learn, and deals rounds that show them."""
