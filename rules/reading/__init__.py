"""From the bytes of a YAML file to text nodes that remember their line and column."""
