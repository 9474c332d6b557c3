"""Mistakes in paying prizes and envy. Only a game that has either imports them."""
