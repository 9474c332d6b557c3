"""The analysis of a bet whose hands are played move by move."""
