"""What a long count may use: cores, folders to cache in, and someone to tell of its progress."""

import os
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from pathlib import Path
from typing import TypeAlias

# Given a label and a number of steps, it gives a function to call as steps are done.
Watcher: TypeAlias = Callable[[str, int], AbstractContextManager[Callable[[int], None]]]


def _ignore(_: object) -> None:
    pass


@dataclass(frozen=True)
class Workshop:
    """With no `results` folder every figure is worked out afresh."""

    cores: int = os.cpu_count() or 1
    results: Path | None = None
    kernels: Path | None = None
    watch: Watcher = lambda label, steps: nullcontext(_ignore)
    tell: Callable[[str], None] = _ignore


UNWATCHED = Workshop()
