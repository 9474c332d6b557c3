"""Holding what a file claims to the exact figures."""
