"""The report's worked examples, which the referee settles."""
