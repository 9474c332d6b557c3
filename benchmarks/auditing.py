"""Audits of long logs, beside the earlier release. Every target for time is a ratio."""

from collections.abc import Iterator
from pathlib import Path
from statistics import median

from benchmarks import audit_logs
from benchmarks.audit_logs import GAME, GAME_WITH_A_TURN
from benchmarks.measure import Row, Run
from benchmarks.release import Copy, ours_and_theirs

SHORT, LONG = 100_000, 1_000_000
# A first audit of this many rows fills the caches, and is not timed.
WARM_UP = 1_000
TURNS = 3
# Time is linear if a row of the long log takes at most this many times a row of the short one.
MOST_GROWTH = 1.15
MOST_MEGABYTES = 300


def rows(scratch: Path) -> Iterator[Row]:
    ours, theirs = ours_and_theirs(scratch)
    plain, workbook, other = scratch / "log.csv", scratch / "log.xlsx", scratch / "other.csv"
    audit_logs.write_plain_log(plain, WARM_UP)
    _in_turns([(ours, plain), (theirs, plain)], turns=1)

    audit_logs.write_plain_log(plain, SHORT)
    audit_logs.write_workbook(plain, workbook)
    release, short, xlsx = _in_turns([(theirs, plain), (ours, plain), (ours, workbook)], TURNS)
    yield _compared(f"audit, {SHORT:,} rows", short, release, "the release", most=1.0)
    yield _compared(f"audit of xlsx, {SHORT:,} rows", xlsx, short, "CSV", most=1.5)

    audit_logs.write_plain_log(other, LONG)
    long = _audit(ours, GAME, other)
    growth = long.seconds / _seconds(short)
    most_growth = MOST_GROWTH * LONG / SHORT
    yield Row(
        what=f"audit, {LONG:,} rows",
        measured=_measured([long]),
        against=f"{growth:.1f} x the shorter log",
        target=f"{most_growth:.1f} x, {MOST_MEGABYTES} MB",
        met=growth <= most_growth and long.megabytes < MOST_MEGABYTES,
    )

    audit_logs.write_pit_log(other, SHORT)
    release, pit = _in_turns([(theirs, other), (ours, other)], TURNS)
    what = f"audit with times, tables and seats, {SHORT:,} rows"
    yield _compared(what, pit, release, "the release", most=1.0)

    # The time takes in solving the game and counting its variance.
    audit_logs.write_log_of_turns(other, SHORT)
    turns = _audit(ours, GAME_WITH_A_TURN, other)
    ratio = turns.seconds / _seconds(short)
    yield Row(
        what=f"audit of {GAME_WITH_A_TURN}, {SHORT:,} rows",
        measured=_measured([turns]),
        against=f"{ratio:.1f} x {GAME}",
        target=f"6 x {GAME}",
        met=ratio < 6,
    )


def _audit(copy: Copy, game: str, log: Path) -> Run:
    return copy.run(["audit", game, log, "--format", "json"], status=1)


def _in_turns(audits: list[tuple[Copy, Path]], turns: int) -> list[list[Run]]:
    """The runs of each audit. They take turns, so that all meet the same load."""
    runs: list[list[Run]] = [[] for _ in audits]
    for _ in range(turns):
        for its_runs, (copy, log) in zip(runs, audits, strict=True):
            its_runs.append(_audit(copy, GAME, log))
    return runs


def _compared(what: str, runs: list[Run], others: list[Run], others_are: str, most: float) -> Row:
    ratio = median(run.seconds / other.seconds for run, other in zip(runs, others, strict=True))
    against = f"{ratio:.2f} x {others_are} ({_seconds(others):.1f} s)"
    return Row(what, _measured(runs), against, f"{most} x {others_are}", ratio <= most)


def _seconds(runs: list[Run]) -> float:
    return median(run.seconds for run in runs)


def _measured(runs: list[Run]) -> str:
    return f"{_seconds(runs):.1f} s, {max(run.megabytes for run in runs):.0f} MB"
