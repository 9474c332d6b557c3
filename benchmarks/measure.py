"""Timing whole processes and calls."""

import os
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

PITBOOK = [str(Path(sys.executable).with_name("pitbook"))]
IMPORTS = [sys.executable, "-c", "import numpy, typer, yaml, jsonschema, tabulate"]

# Linux starts a child's peak memory at its parent's, so a small parent does the measuring.
_PEAK = """
import resource, subprocess, sys, time
start = time.perf_counter()
status = subprocess.call(sys.argv[1:], stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL)
print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss, status)
"""


class Row(NamedTuple):
    what: str
    measured: str
    against: str
    target: str
    met: bool


class Process(NamedTuple):
    seconds: float
    megabytes: float


def process(command: Sequence[object], runs: int = 7, status: int = 0) -> Process:
    """The quickest of some runs, which is the one least disturbed, and the most memory."""
    results = []
    for _ in range(runs):
        printed = subprocess.check_output([sys.executable, "-c", _PEAK, *map(str, command)])
        seconds, peak, ended = printed.split()
        if int(ended) != status:
            raise SystemExit(f"{command} ended with {int(ended)}.")
        results.append((float(seconds), int(peak) / (2**20 if sys.platform == "darwin" else 2**10)))
    return Process(min(each[0] for each in results), max(each[1] for each in results))


def call(function: Callable[[], object], runs: int = 3) -> float:
    times = []
    for _ in range(runs):
        start = time.perf_counter()
        function()
        times.append(time.perf_counter() - start)
    return min(times)


@cache
def baseline() -> float:
    return process(IMPORTS, 11).seconds


def against_imports(seconds: float) -> str:
    return f"{seconds / baseline():.2f} x the imports"


def use_home(folder: Path) -> None:
    os.environ["PITBOOK_HOME"] = str(folder)
