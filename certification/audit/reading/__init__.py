"""Reading a log: its file, its sheets and rows, and what its columns mean."""
