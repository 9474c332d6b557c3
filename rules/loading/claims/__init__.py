"""The `claims` section."""
