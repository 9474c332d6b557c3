"""A bet, its pays and its rules, in plain words."""
