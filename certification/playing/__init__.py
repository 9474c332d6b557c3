"""Real rounds, which a player chooses in and the referee settles."""
