"""Reading pays that are money, meters and envy. Most games import none of it."""
