"""What the cells of a log say, where that depends on the rest of the log."""
