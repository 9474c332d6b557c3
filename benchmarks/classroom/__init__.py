"""The classroom's server, under a class of phones."""

import asyncio
from collections.abc import Iterator
from pathlib import Path

from benchmarks.classroom.first_page import first_page
from benchmarks.classroom.loads import Load, run_load
from benchmarks.classroom.serving import answers_on_record, serving
from benchmarks.measure import Row

MOST_BYTES = 100_000
MOST_SECONDS = 0.15
CLASS_SIZE = 30
# A whole drill has 20 questions. A whole exam has 25, and ends with its verdict and its PDF.
LOADS = {
    "30 phones at once, drills": Load(CLASS_SIZE, 20, is_exam=False, is_at_once=True),
    "30 phones at once, exams": Load(CLASS_SIZE, 25, is_exam=True, is_at_once=True),
    "30 phones at a human pace, drills": Load(CLASS_SIZE, 5, is_exam=False, is_at_once=False),
    "30 phones at a human pace, exams": Load(CLASS_SIZE, 5, is_exam=True, is_at_once=False),
    "300 phones at once, drills": Load(300, 5, is_exam=False, is_at_once=True),
    "300 phones at once, exams": Load(300, 5, is_exam=True, is_at_once=True),
}


def rows(scratch: Path) -> Iterator[Row]:
    with serving(scratch / "first page") as server:
        loaded = first_page(server.join_link)
    measured = f"{loaded.sent / 1000:.0f} KB in {loaded.requests} requests"
    against = f"{loaded.unpacked / 1000:.0f} KB of uncompressed bodies"
    yield Row("to the first question", measured, against, "100 KB", loaded.sent < MOST_BYTES)
    for what, load in LOADS.items():
        yield load_row(what, load, scratch / what)


def load_row(what: str, load: Load, home: Path) -> Row:
    with serving(home) as server:
        outcome = asyncio.run(run_load(server, load))
    answers = load.phones * load.rounds
    lost = answers - len(outcome.acknowledged & answers_on_record())
    measured = (
        f"{1000 * outcome.wait:.0f} ms, {1000 * outcome.cpu_an_answer:.1f} ms of CPU, "
        f"{lost} of {answers:,} lost"
    )
    against = f"{outcome.wait / outcome.yardstick:.1f} x a file ({1000 * outcome.yardstick:.0f} ms)"
    if load.phones > CLASS_SIZE:
        return Row(what, measured, against, "none lost", lost == 0)
    is_met = lost == 0 and outcome.wait <= MOST_SECONDS
    return Row(what, measured, against, "150 ms, none lost", is_met)
