"""The `deck`, `wheel` and `dice` sections."""
