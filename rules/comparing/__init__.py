"""Whether two games are the same, and how they differ."""
