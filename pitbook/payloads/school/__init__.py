"""Drills, courses and training records as JSON."""
