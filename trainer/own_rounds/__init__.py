"""The rounds that an instructor writes: reading them, and asking about them."""
