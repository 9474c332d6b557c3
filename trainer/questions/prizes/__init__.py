"""Questions on prizes and envy. Only a game that has either imports them."""
