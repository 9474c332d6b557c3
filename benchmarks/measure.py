"""Timing whole processes and calls."""

import os
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import median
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
# Peak memory comes in bytes on macOS, and in kilobytes on Linux.
_UNITS_IN_A_MEGABYTE = 2**20 if sys.platform == "darwin" else 2**10


class Row(NamedTuple):
    """One line of the table of results."""

    what: str
    measured: str
    against: str
    target: str
    met: bool


class Run(NamedTuple):
    """What one run of a process took."""

    seconds: float
    megabytes: float


class Process(NamedTuple):
    """What a process takes, beside the imports that were timed in turn with it."""

    seconds: float
    megabytes: float
    imports: float

    @property
    def ratio(self) -> float:
        return self.seconds / self.imports

    @property
    def against_imports(self) -> str:
        return f"{self.ratio:.2f} x the imports"


def process(command: Sequence[object], runs: int = 9, status: int = 0) -> Process:
    """The median time of some runs, and the most memory."""
    own_runs, import_times = [], []
    for _ in range(runs):
        own_runs.append(timed(command, status))
        import_times.append(imports())
    seconds = median(run.seconds for run in own_runs)
    megabytes = max(run.megabytes for run in own_runs)
    return Process(seconds, megabytes, median(import_times))


def timed(command: Sequence[object], status: int = 0, folder: Path | None = None) -> Run:
    """Runs a command once. It must end with `status`."""
    printed = subprocess.check_output([sys.executable, "-c", _PEAK, *map(str, command)], cwd=folder)
    seconds, peak, ended = printed.split()
    if int(ended) != status:
        raise SystemExit(f"{command} ended with {int(ended)}.")
    return Run(float(seconds), int(peak) / _UNITS_IN_A_MEGABYTE)


def imports() -> float:
    """The seconds that Python takes to start and import Pitbook's main libraries."""
    return timed(IMPORTS).seconds


def call(function: Callable[[], object], runs: int = 3) -> float:
    """The seconds that the quickest of some calls takes."""
    times = []
    for _ in range(runs):
        start = time.perf_counter()
        function()
        times.append(time.perf_counter() - start)
    return min(times)


def use_home(folder: Path) -> None:
    os.environ["PITBOOK_HOME"] = str(folder)
