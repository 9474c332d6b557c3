"""The ways to rank a hand, the tests that rules make of a ranked hand, and their names."""
