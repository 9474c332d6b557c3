"""Compiles a kernel once, keeps it on disk, and runs it in pieces on every core."""

import hashlib
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from queue import SimpleQueue
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.core import event

from certification.counting.card_rows import Array
from certification.resources import Resources

F = TypeVar("F", bound=Callable[..., Any])

# An unsigned index spares Numba the test for a negative one, which slows an inner loop.
unsigned: Any = np.uint32

_PIECES = 200
_MOST_SCRATCH = 700 << 20
_COMPILING = "Compiling a counting routine. This happens only once, and takes some seconds."


def kernel(function: F) -> F:
    return cast(F, numba.njit(nogil=True, error_model="numpy")(function))


def call(function: F, resources: Resources, *arguments: Any) -> Any:
    _make_ready(function, arguments, resources)
    return function(*arguments)


def in_pieces(
    function: F, resources: Resources, label: str, items: int, scratch: Array, *arguments: Any
) -> list[Array]:
    """Calls `function(start, stop, scratch, ...)` over the items, and gives each core's scratch.

    A copy of the scratch meets its pieces in rising order.
    """
    _make_ready(function, (0, 0, scratch, *arguments), resources)
    cores = max(1, min(resources.cores, _MOST_SCRATCH // scratch.nbytes))
    copies = [scratch, *(scratch.copy() for _ in range(cores - 1))]
    idle: SimpleQueue[Array] = SimpleQueue()
    for each in copies:
        idle.put(each)
    pieces = deque(pairwise(sorted({items * piece // _PIECES for piece in range(_PIECES + 1)})))

    def work() -> None:
        own = idle.get()
        start, stop = pieces.popleft()
        try:
            function(start, stop, own, *arguments)
        finally:
            idle.put(own)

    list(replace(resources, cores=cores).share_out(label, [work] * len(pieces)))
    return copies


class _Announcer(event.Listener):
    told = False

    def __init__(self, resources: Resources) -> None:
        self._tell = resources.tell

    def on_start(self, _: object) -> None:
        if not _Announcer.told:
            _Announcer.told = True
            self._tell(_COMPILING)

    def on_end(self, _: object) -> None:
        pass


def _make_ready(function: Any, arguments: Sequence[Any], resources: Resources) -> None:
    signature = tuple(map(numba.typeof, arguments))
    if signature in function.signatures:
        return
    folder = resources.kernels and resources.kernels / _sources()
    if folder and not function.signatures:
        _drop_damaged(folder)
        numba.config.CACHE_DIR = str(folder)  # type: ignore[attr-defined]
        with suppress(RuntimeError):  # With no folder to write in, it is compiled on each run.
            function.enable_caching()
    with event.install_listener("numba:compile", _Announcer(resources)):
        function.compile(signature)
    if folder and function.stats.cache_misses:
        with suppress(OSError):
            for path in folder.rglob("*.nb?"):
                path.with_name(f"{path.name}.sum").write_bytes(_digest(path))


def _sources() -> str:
    """Numba notices a change to a kernel's own file, but not to the others that it calls."""
    files = sorted(Path(__file__).parent.glob("*.py"))
    return hashlib.sha256(b"".join(path.read_bytes() for path in files)).hexdigest()[:12]


def _drop_damaged(folder: Path) -> None:
    """Numba would load damaged machine code as it stands, so each file has a checksum."""
    for path in folder.rglob("*.nb?"):
        with suppress(OSError):
            if path.with_name(f"{path.name}.sum").read_bytes() == _digest(path):
                continue
        with suppress(OSError):
            path.unlink()


def _digest(path: Path) -> bytes:
    return hashlib.sha256(path.read_bytes()).digest()
