"""YAML as text nodes that remember their line and column, and the schema check."""
