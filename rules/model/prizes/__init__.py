"""Meters and envy, and the pricing of pays that are money. Most games import none of it."""
