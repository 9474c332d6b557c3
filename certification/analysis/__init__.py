"""The analyser: exact figures and best play, from the counts."""
