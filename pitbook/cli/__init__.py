"""The command line. Only front ends print, prompt or exit."""
