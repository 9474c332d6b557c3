"""python -m benchmarks [GROUP...]. Exits 1 if a target is missed."""

import sys
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

from tabulate import tabulate

from benchmarks.measure import use_home

GROUPS = [
    "engine",
    "pit",
    "turns",
    "rolls",
    "setting",
    "training",
    "classroom",
    "auditing",
    "tuning",
    "release",
]


def main() -> int:
    rows = []
    for group in sys.argv[1:] or GROUPS:
        with TemporaryDirectory() as scratch:
            use_home(Path(scratch))
            for row in import_module(f"benchmarks.{group}").rows(Path(scratch)):
                # A whole run is long, and what it has measured should survive Ctrl-C.
                print(f"{row.what}: {row.measured}; {row.against}", file=sys.stderr)
                rows.append(row)
    shown = []
    for row in rows:
        verdict = "yes" if row.met else "NO"
        shown.append([row.what, row.measured, row.against, row.target, verdict])
    print(tabulate(shown, ["What", "Measured", "Ratio", "Target", "Met"], tablefmt="github"))
    return 0 if all(row.met for row in rows) else 1


if __name__ == "__main__":
    sys.exit(main())
