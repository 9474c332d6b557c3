"""Prizes, meters and envy in words. Most games import none of it."""
