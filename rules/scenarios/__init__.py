"""Scenarios: rounds and runs written in YAML with their right results, to check the referee."""
