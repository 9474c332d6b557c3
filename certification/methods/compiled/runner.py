"""Runs a kernel, either whole or in pieces on every core."""

from collections import deque
from collections.abc import Callable, Sequence
from copy import deepcopy
from dataclasses import replace
from itertools import pairwise
from queue import SimpleQueue
from typing import Any, TypeVar

from certification.counting.card_rows import Array
from certification.methods.compiled.compiling import make_ready
from certification.resources import Resources

# What a kernel writes to as it goes: an array, or a named tuple of arrays.
Scratch = TypeVar("Scratch", bound=Array | tuple[Array, ...])

# Between two pieces, progress is shown and Ctrl-C is heard.
_PIECES = 200
# Fewer cores are used where their copies of the scratch would take more than this.
_MOST_SCRATCH_BYTES = 700 * 2**20


def call(function: Callable[..., Any], resources: Resources, *arguments: Any) -> Any:
    """Runs a kernel once, on one core, and gives its result."""
    make_ready(function, arguments, resources)
    return function(*arguments)


def in_pieces(
    function: Callable[..., None],
    resources: Resources,
    label: str,
    items: int,
    scratch: Scratch,
    *arguments: Any,
) -> list[Scratch]:
    """Calls `function(start, stop, scratch, *arguments)` for pieces of `range(items)`.

    Each core has its own copy of the scratch, and these are given back, the original first. Any one
    copy meets its pieces in rising order. `label` is shown with the progress.
    """
    make_ready(function, (0, 0, scratch, *arguments), resources)
    copies_that_fit = _MOST_SCRATCH_BYTES // _bytes_in(scratch)
    cores = max(1, min(resources.cores, copies_that_fit))
    copies = [scratch]
    for _ in range(cores - 1):
        copies.append(deepcopy(scratch))
    idle_copies: SimpleQueue[Scratch] = SimpleQueue()
    for copy in copies:
        idle_copies.put(copy)
    waiting = deque(pieces(items))

    def do_next_piece() -> None:
        # A piece is taken only once a copy is in hand, which keeps each copy's pieces in order.
        copy = idle_copies.get()
        start, stop = waiting.popleft()
        try:
            function(start, stop, copy, *arguments)
        finally:
            idle_copies.put(copy)

    jobs = [do_next_piece for _ in waiting]
    for _ in replace(resources, cores=cores).share_out(label, jobs):
        pass
    return copies


def in_parallel(
    tasks: Sequence[Sequence[Callable[[], None]]], resources: Resources, label: str
) -> None:
    """Runs several tasks at once, each of which is a list of pieces that must be done in order."""
    waiting = [deque(task) for task in tasks]
    idle_tasks: SimpleQueue[deque[Callable[[], None]]] = SimpleQueue()
    for task in waiting:
        idle_tasks.put(task)

    def do_next_piece() -> None:
        task = idle_tasks.get()
        try:
            task.popleft()()
        finally:
            if task:
                idle_tasks.put(task)

    jobs = [do_next_piece for task in waiting for _ in task]
    for _ in resources.share_out(label, jobs):
        pass


def pieces(items: int) -> list[tuple[int, int]]:
    """The start and stop of each piece. None is empty, so few items make few pieces."""
    bounds = {items * piece // _PIECES for piece in range(_PIECES + 1)}
    return list(pairwise(sorted(bounds)))


def _bytes_in(scratch: Array | tuple[Array, ...]) -> int:
    if isinstance(scratch, tuple):
        return sum(array.nbytes for array in scratch)
    return scratch.nbytes
