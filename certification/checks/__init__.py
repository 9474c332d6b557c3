"""What a game is held to: its claims, a profile, a simulation and a review."""
