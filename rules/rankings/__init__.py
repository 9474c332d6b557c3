"""The ways to rank a hand, and the tests that rules make of a ranked hand."""
