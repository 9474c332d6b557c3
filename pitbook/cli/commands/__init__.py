"""The commands, in a module for each group.

A command reads its arguments, calls on the other packages, and prints a view or a payload. It
imports whatever is heavy only when it runs, since `--help` loads every module here.
"""
