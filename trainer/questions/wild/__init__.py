"""Questions on jokers, and cards as a dealer names them. Few games import this."""
