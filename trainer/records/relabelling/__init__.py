"""Reads the rows of version 1 of the records, whose keys hold labels in place of names.

Version 1 stored "Pair Plus: flush" where later versions store "pair-plus: flush", and it did not
store the labels themselves. Its exports can be merged in at any time, and merging twice must add
nothing, so its rows are never rewritten. They are translated whenever they are read.
"""
