"""The `round` section of a game file: its deals, decisions and draws."""
