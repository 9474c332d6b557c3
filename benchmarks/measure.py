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


class Row(NamedTuple):
    what: str
    measured: str
    against: str
    target: str
    met: bool


class Process(NamedTuple):
    """The imports are timed in turn with the process, so that both meet the same load."""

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
    results = [(*_once(command, status), _once(IMPORTS, 0)[0]) for _ in range(runs)]
    seconds, megabytes, imports = zip(*results, strict=True)
    return Process(median(seconds), max(megabytes), median(imports))


def _once(command: Sequence[object], status: int) -> tuple[float, float]:
    printed = subprocess.check_output([sys.executable, "-c", _PEAK, *map(str, command)])
    seconds, peak, ended = printed.split()
    if int(ended) != status:
        raise SystemExit(f"{command} ended with {int(ended)}.")
    return float(seconds), int(peak) / (2**20 if sys.platform == "darwin" else 2**10)


def imports() -> float:
    return _once(IMPORTS, 0)[0]


def call(function: Callable[[], object], runs: int = 3) -> float:
    times = []
    for _ in range(runs):
        start = time.perf_counter()
        function()
        times.append(time.perf_counter() - start)
    return min(times)


def use_home(folder: Path) -> None:
    os.environ["PITBOOK_HOME"] = str(folder)
