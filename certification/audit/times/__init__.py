"""Reads the dates and times of a log."""
