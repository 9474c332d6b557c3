"""The `round` section of a game file: its deals, decisions, offers, turn and draws."""
