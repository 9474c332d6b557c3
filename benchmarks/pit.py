"""The larger games. SHOWDOWN may name a special-purpose program to time them against.

It is called as `showdown stud|holdem|uth PAYS...`.
"""

import os
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from benchmarks.measure import PITBOOK, Row, process

RUNS = 3
CRAPS = "craps"
BASELINES = {
    "stud": "100 50 20 7 5 4 3 2",
    "holdem": "100 20 10 3 2 1",
    "uth": "1000 100 20 6 3 2",
}
# Each game's bet, the baseline that it is held to, and how many times as long it may take.
GAMES = {
    "caribbean-stud": ("ante", "stud", 4),
    "casino-holdem": ("ante", "holdem", 4),
    "ultimate-texas-holdem": ("ante", "uth", 4),
    "let-it-ride": ("main", "stud", 3),
    "mississippi-stud": ("ante", "stud", 3),
    "four-card-poker": ("ante", "uth", 4),
}


def rows(_: Path) -> Iterator[Row]:
    first = process(_certify("ultimate-texas-holdem", "ante", "--no-cache"), runs=1)
    yield Row(
        "ultimate-texas-holdem, compiling",
        f"{first.seconds:.1f} s",
        first.against_imports,
        "60 s",
        first.seconds < 60,
    )
    process(_certify("caribbean-stud", "ante", "--no-cache"), runs=1)
    for game, (bet, baseline, most) in GAMES.items():
        yield _beside_baseline(game, _certify(game, bet, "--no-cache"), baseline, most)
    process(_certify("ultimate-texas-holdem", "ante"), runs=1)
    cached = process(_certify("ultimate-texas-holdem", "ante"))
    yield Row(
        "ultimate-texas-holdem, cached",
        f"{cached.seconds:.2f} s",
        cached.against_imports,
        "4 x",
        cached.ratio <= 4,
    )
    for game in ("baccarat", "casino-war", "roulette-double-zero", "sic-bo"):
        run = process([*PITBOOK, "certify", game, "--no-cache"])
        measured = f"{run.seconds:.2f} s, {run.megabytes:.0f} MB"
        yield Row(f"{game}, every bet", measured, run.against_imports, "4 x", run.ratio <= 4)
    run = process([*PITBOOK, "certify", CRAPS, "--no-cache"])
    measured = f"{run.seconds:.2f} s, {run.megabytes:.0f} MB"
    yield Row("craps, every bet and spot", measured, run.against_imports, "5 x", run.ratio <= 5)


def _certify(game: str, bet: str, *options: str) -> list[str]:
    return [*PITBOOK, "certify", game, "--bet", bet, *options]


def _beside_baseline(game: str, command: list[str], baseline: str, most: int) -> Row:
    program = os.environ.get("SHOWDOWN")
    ours, theirs = [], []
    for _ in range(RUNS):
        ours.append(process(command, runs=1))
        if program:
            theirs.append(process([program, baseline, *BASELINES[baseline].split()], runs=1))
    seconds = median(run.seconds for run in ours)
    megabytes = max(run.megabytes for run in ours)
    measured = f"{seconds:.1f} s, {megabytes:.0f} MB"
    if not program:
        return Row(game, measured, ours[-1].against_imports, "2 GB", megabytes < 2048)
    yardstick = median(run.seconds for run in theirs)
    ratio = f"{seconds / yardstick:.2f} x {baseline} in C ({yardstick:.1f} s)"
    return Row(
        game, measured, ratio, f"{most} x, 2 GB", seconds <= most * yardstick and megabytes < 2048
    )
