"""Reading a log: its file, its sheets, and which of its rows are play."""
