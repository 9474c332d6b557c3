"""Best play as charts: one of starting hands for a decision, and one of totals for a turn."""
