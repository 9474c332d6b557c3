"""A game as frozen data, which the referee and the analyser both read."""
