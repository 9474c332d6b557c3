"""The training records, in SQLite."""
