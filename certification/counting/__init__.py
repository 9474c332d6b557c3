"""Counts deals by the facts that settle them. Cards are small integers, and hands are rows."""
