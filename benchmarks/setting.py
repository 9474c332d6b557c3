"""Games whose hands are set in parts.

PAI_GOW may name a special-purpose Python program to time them against.
It is run with `standard` or `faceup`, and counts every deal of that bundled game.
"""

import os
import sys
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from benchmarks.measure import IMPORTS, PITBOOK, Row, timed

MOST_MEGABYTES = 2048
MOST_RATIO = 1.5
RUNS = 2


def rows(_: Path) -> Iterator[Row]:
    first = timed(_certifying("pai-gow-poker"))
    yield Row("pai-gow-poker, compiling", f"{first.seconds:.1f} s", "", "none", True)
    yield _beside_yardstick("pai-gow-poker", "standard")
    yield _beside_yardstick("face-up-pai-gow-poker", "faceup")
    advice = timed(
        [*PITBOOK, "strategy", "pai-gow-poker", "--cards", "player=Ks Kd 8c 8h As 5d Jk"]
    )
    against = f"{advice.seconds / timed(IMPORTS).seconds:.2f} x the imports"
    yield Row("the best setting of one hand", f"{advice.seconds:.1f} s", against, "none", True)


def _certifying(game: str) -> list[str]:
    return [*PITBOOK, "certify", game, "--bet", "main", "--no-cache"]


def _beside_yardstick(game: str, argument: str) -> Row:
    program = os.environ.get("PAI_GOW")
    yardstick = [sys.executable, program, argument] if program else IMPORTS
    ours, theirs = [], []
    for _ in range(RUNS):
        ours.append(timed(_certifying(game)))
        theirs.append(timed(yardstick).seconds)
    seconds = median(run.seconds for run in ours)
    megabytes = max(run.megabytes for run in ours)
    # The program may compile on its first run, so it is given its best time.
    ratio = seconds / min(theirs)
    measured = f"{seconds:.1f} s, {megabytes:.0f} MB"
    fits = megabytes < MOST_MEGABYTES
    if not program:
        return Row(game, measured, f"{ratio:.2f} x the imports", "2 GB", fits)
    against = f"{ratio:.2f} x the special program ({min(theirs):.1f} s)"
    return Row(game, measured, against, f"{MOST_RATIO} x, 2 GB", fits and ratio <= MOST_RATIO)
