"""Reads a letterhead: its YAML file, and its logo."""
