"""A drill or an exam that any front end can drive, and that can be resumed."""
