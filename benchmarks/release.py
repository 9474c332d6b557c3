"""This checkout beside an earlier release, which is taken from the git history."""

import compileall
import shutil
import subprocess
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import median
from typing import NamedTuple

from benchmarks.measure import Row, Run, timed, use_home
from rules.loading.lineage import bundled_games

RELEASE = "174234d"
CHECKOUT = Path(__file__).parent.parent
# How many times as long as the release a certification may take.
MOST_RATIO = 1.15
# Each command is run for about this long on each side, and at least LEAST_RUNS times.
SECONDS_EACH = 6
LEAST_RUNS = 3


class Copy(NamedTuple):
    """A copy of Pitbook's source, and the folder that holds its compiled kernels."""

    source: Path
    home: Path

    def compile(self) -> None:
        """Writes the bytecode, as installing would, even where Python is told not to."""
        for marker in self.source.glob("*/__init__.py"):
            compileall.compile_dir(marker.parent, quiet=1)

    def run(self, arguments: Sequence[object], status: int = 0) -> Run:
        use_home(self.home)
        command = [sys.executable, "-m", "pitbook", *arguments]
        return timed(command, status, folder=self.source)


def rows(scratch: Path) -> Iterator[Row]:
    ours, theirs = ours_and_theirs(scratch)
    for game in bundled_games():
        if (theirs.source / "rules" / "games" / f"{game}.yaml").exists():
            yield _side_by_side(f"certify {game}", ["certify", game, "--no-cache"], ours, theirs)
    simulating = ["simulate", "three-card-poker", "--rounds", 100_000, "--cores", 1]
    yield _side_by_side("simulate, 100,000 rounds", simulating, ours, theirs)
    # With no input, a drill ends at its first question.
    drilling = ["drill", "three-card-poker", "--trainee", "Sam", "--seed", 1]
    yield _side_by_side("first question", drilling, ours, theirs)


def ours_and_theirs(scratch: Path) -> tuple[Copy, Copy]:
    """This checkout and the release, both ready to run."""
    ours = Copy(CHECKOUT, scratch / "our-home")
    theirs = Copy(_unpacked(scratch), scratch / "their-home")
    for copy in (ours, theirs):
        copy.compile()
    return ours, theirs


def _unpacked(scratch: Path) -> Path:
    archive = scratch / "release.zip"
    subprocess.run(["git", "archive", "--output", archive, RELEASE], cwd=CHECKOUT, check=True)
    shutil.unpack_archive(archive, scratch / "release")
    return scratch / "release"


def _side_by_side(what: str, arguments: Sequence[object], ours: Copy, theirs: Copy) -> Row:
    """The two take turns, so that both meet the same load. A first run of each compiles."""
    ours.run(arguments)
    theirs.run(arguments)
    our_times, their_times, ratios = [], [], []
    while len(ratios) < LEAST_RUNS or sum(their_times) < SECONDS_EACH:
        our_times.append(ours.run(arguments).seconds)
        their_times.append(theirs.run(arguments).seconds)
        ratios.append(our_times[-1] / their_times[-1])
    ratio = median(ratios)
    against = f"{ratio:.2f} x the release ({median(their_times):.2f} s)"
    return Row(what, f"{median(our_times):.2f} s", against, f"{MOST_RATIO} x", ratio <= MOST_RATIO)
