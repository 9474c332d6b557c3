"""Warnings about wording that has two readings.

Each says how the words were read, and gives a spelling for each reading that draws no warning. One
is given only where a careful writer could mean the other thing, and the two differ in this game.
"""
