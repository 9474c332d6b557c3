"""What a game is worth: counting, best play, statistics and claims."""
