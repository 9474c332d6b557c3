"""Searches for paytables, as whole processes."""

import json
import subprocess
from collections.abc import Iterator
from pathlib import Path

from benchmarks.measure import PITBOOK, Row, process

SEARCHES = [
    ("pair-plus", 2, ["sf=31-55", "trips=11-35", "straight=3-10", "flush=1-5", "pair=1-4"]),
    ("ante-bonus", 5, ["sf=1-100", "trips=1-100", "straight=1-10"]),
]


def rows(scratch: Path) -> Iterator[Row]:
    for bet, most, bounds in SEARCHES:
        yield _search(f"tune {bet}", "three-card-poker", bet, bounds, most)
    # With a bonus on high card too, best play differs from table to table.
    variant = scratch / "moving.yaml"
    variant.write_text(
        "extends: three-card-poker\npaytables: {ante-bonus: {pair: 1, high card: 0.1}}"
    )
    bounds = ["sf=1-50", "trips=1-50", "straight=1-5", "pair=0.1-2", "high card=0.01-1"]
    yield _search("tune ante-bonus, with play that moves", str(variant), "ante-bonus", bounds, 5)


def _search(what: str, game: str, bet: str, bounds: list[str], most: int) -> Row:
    command = [*PITBOOK, "tune", game, "--bet", bet, "--edge=-60%-5%", "--format", "json"]
    command += [f"--bounds={each}" for each in bounds]
    searched = json.loads(subprocess.check_output(command))["searched"]
    run = process(command, runs=3)
    return Row(
        f"{what}, {searched:,} tables",
        f"{run.seconds:.2f} s",
        run.against_imports,
        f"{most} s",
        run.seconds <= most,
    )
