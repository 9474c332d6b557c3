"""Games that have a turn. BLACKJACK may name a special-purpose Python program to time them against.

It is run with no arguments, and works out the edge of the bundled six-deck game.
"""

import os
import sys
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from benchmarks.measure import IMPORTS, PITBOOK, Row, timed

MOST_MEGABYTES = 500


def rows(_: Path) -> Iterator[Row]:
    yield _beside_yardstick("blackjack", [], runs=7, most=3)
    yield _beside_yardstick("blackjack", ["--variance"], runs=3, most=30)
    for game in ("european-blackjack", "spanish-21", "free-bet-blackjack"):
        yield _beside_yardstick(game, [], runs=3, most=5)


def _beside_yardstick(game: str, options: list[str], runs: int, most: int) -> Row:
    program = os.environ.get("BLACKJACK")
    yardstick = [sys.executable, program] if program else IMPORTS
    command = [*PITBOOK, "certify", game, "--bet", "main", "--no-cache", *options]
    ours, theirs = [], []
    for _ in range(runs):
        ours.append(timed(command))
        theirs.append(timed(yardstick).seconds)
    seconds = median(run.seconds for run in ours)
    megabytes = max(run.megabytes for run in ours)
    ratio = seconds / median(theirs)
    what = " ".join([game, *options])
    measured = f"{seconds:.1f} s, {megabytes:.0f} MB"
    fits = megabytes < MOST_MEGABYTES
    if not program:
        return Row(what, measured, f"{ratio:.2f} x the imports", f"{MOST_MEGABYTES} MB", fits)
    against = f"{ratio:.2f} x the special program ({median(theirs):.1f} s)"
    return Row(what, measured, against, f"{most} x, {MOST_MEGABYTES} MB", fits and ratio <= most)
