"""Rules and reasons in sentences for people. Nothing stored depends on these words."""
