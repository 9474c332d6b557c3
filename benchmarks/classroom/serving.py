"""A `pitbook serve` process on loopback, with records of its own."""

import json
import sqlite3
import subprocess
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

import psutil

from benchmarks.measure import PITBOOK, use_home
from pitbook.home import records_file

GAME = "three-card-poker"


class Server(NamedTuple):
    """A server that is listening."""

    join_link: str
    instructor_link: str
    process: psutil.Process

    def cpu_seconds(self) -> float:
        times = self.process.cpu_times()
        return times.user + times.system


@contextmanager
def serving(home: Path) -> Iterator[Server]:
    """It is killed at the end, so that the records have only what it had committed."""
    use_home(home)
    command = [*PITBOOK, "serve", GAME, "--port", "0", "--format", "json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            links = json.loads(process.stdout.readline())
            yield Server(links["join"], links["instructor"], psutil.Process(process.pid))
        finally:
            process.kill()


def answers_on_record() -> set[tuple[str, int, str]]:
    """What the last server stored: each answer's quiz, number and text."""
    with closing(sqlite3.connect(records_file())) as db:
        return set(db.execute("SELECT sitting, number, given FROM answers"))
