"""Holds the return of a log, or of bare totals, to the theory."""
