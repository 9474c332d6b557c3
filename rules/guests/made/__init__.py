"""Sentences for a guest that are made from the rules alone, and so are true of any game."""

from rules.guests.made.text import made_text

__all__ = ["made_text"]
