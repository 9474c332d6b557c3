"""The ways of counting: one for each shape of round."""
