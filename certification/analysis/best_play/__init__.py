"""Best play in one sentence: its structure, the key that is stored, and the title for people."""
