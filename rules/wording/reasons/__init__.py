"""Why one round was settled as it was. Start at `bets.py`."""
