"""Turns, moves and repeated draws in words."""
