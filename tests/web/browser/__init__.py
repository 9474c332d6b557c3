"""The phone's question and feedback screens, in a real browser against a real server."""
