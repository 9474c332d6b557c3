"""Sets up standard input, output and error, and lets go of them when they cannot be written."""

import io
import os
import sys


def prepare_streams() -> None:
    # A letter that the console cannot show, as in someone's name, must not stop a report.
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    # Windows would write to a file or a pipe in a code page, which lacks most of the world's names.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper) and not stream.isatty():
            stream.reconfigure(encoding="utf-8", errors="replace")


def drop_unwritable_output() -> None:
    """Discards what a stream cannot take. Python would try again as it exits, and complain."""
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
