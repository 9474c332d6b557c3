"""The ways of counting that take a round one decision at a time, with a stage for each."""
