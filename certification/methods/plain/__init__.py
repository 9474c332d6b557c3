"""The plain form of a round, which is the same however its deals were worded."""
